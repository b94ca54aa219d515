func.func @f(%t: tensor<6xi32>) -> tensor<2x?xi32> {
  %c3 = arith.constant 3 : index
  %cast = tensor.cast %t : tensor<6xi32> to tensor<?xi32>
  %expanded = tensor.expand_shape %cast [[0, 1, 2]] output_shape [2, %c3, 1] : tensor<?xi32> into tensor<2x?x1xi32>
  %collapsed = tensor.collapse_shape %expanded [[0], [1, 2]] : tensor<2x?x1xi32> into tensor<2x?xi32>
  return %collapsed : tensor<2x?xi32>
}

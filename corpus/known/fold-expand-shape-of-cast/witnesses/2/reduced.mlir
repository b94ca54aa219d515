func.func @f(%t: tensor<6xi32>) -> tensor<2x?xi32> {
  %cast = tensor.cast %t : tensor<6xi32> to tensor<?xi32>
  %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [2, 3] : tensor<?xi32> into tensor<2x?xi32>
  return %expanded : tensor<2x?xi32>
}

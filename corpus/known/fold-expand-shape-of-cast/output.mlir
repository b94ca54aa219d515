module {
  func.func @f(%arg0: tensor<6xi32>) -> tensor<2x?xi32> {
    %cast = tensor.cast %arg0 : tensor<6xi32> to tensor<?xi32>
    %cast_0 = tensor.cast %cast : tensor<?xi32> to tensor<4xi32>
    %expanded = tensor.expand_shape %cast_0 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>
    %cast_1 = tensor.cast %expanded : tensor<2x2xi32> to tensor<2x?xi32>
    return %cast_1 : tensor<2x?xi32>
  }
}

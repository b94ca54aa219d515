module {
  func.func @f(%arg0: tensor<6xi32>) -> tensor<2x?xi32> {
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
    %cast = tensor.cast %expanded : tensor<2x3xi32> to tensor<2x?xi32>
    return %cast : tensor<2x?xi32>
  }
}

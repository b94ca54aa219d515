module {
  func.func @second(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<1xi8>) -> tensor<?xi8> {
    %cast = tensor.cast %arg1 : tensor<2xi8> to tensor<?xi8>
    return %cast : tensor<?xi8>
  }
}

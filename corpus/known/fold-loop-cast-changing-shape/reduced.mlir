module {
  func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<?xi8>, %arg2: index) -> tensor<?xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %cast) -> (tensor<?xi8>) {
      scf.yield %arg1 : tensor<?xi8>
    }
    return %0 : tensor<?xi8>
  }
}

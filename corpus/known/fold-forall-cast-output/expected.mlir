module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<1xi8>) -> tensor<?xi8> {
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg1) -> (tensor<2xi8>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [1] [1] : tensor<1xi8> into tensor<2xi8>
      }
    }
    %cast = tensor.cast %0 : tensor<2xi8> to tensor<?xi8>
    return %cast : tensor<?xi8>
  }
}

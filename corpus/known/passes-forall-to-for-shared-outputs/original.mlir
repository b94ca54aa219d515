module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<1xi8>) -> tensor<2xi8> {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<2xi8>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xi8> into tensor<2xi8>
      }
    }
    return %0 : tensor<2xi8>
  }
}

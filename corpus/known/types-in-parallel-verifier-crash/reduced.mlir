func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<4xi32>) {
  %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg1) -> (tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg0 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return
}

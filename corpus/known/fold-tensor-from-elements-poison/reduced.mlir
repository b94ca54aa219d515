func.func @f() {
  %0 = ub.poison : index
  %c0 = arith.constant 0 : index
  %from_elements = tensor.from_elements %0, %0, %c0, %c0 : tensor<4xindex>
  %1 = scf.forall (%arg0) in (4) shared_outs(%arg1 = %from_elements) -> (tensor<4xindex>) {
    scf.forall.in_parallel {
    }
  }
  return
}

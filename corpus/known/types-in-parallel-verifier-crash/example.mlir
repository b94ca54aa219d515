func.func @f(%t: tensor<4xi8>) {
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi8> {
    scf.forall.in_parallel {
      "tensor.parallel_insert_slice"() : () -> ()
    }
  }
  return
}

// RUN: mlir-opt %s --verify-diagnostics

func.func @f(%t: tensor<4xi8>) {
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi8> {
    scf.forall.in_parallel {
      // expected-error @below {{expected 2 or more operands, but found 0}}
      "tensor.parallel_insert_slice"() : () -> ()
    }
  }
  return
}

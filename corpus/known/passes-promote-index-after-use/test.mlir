// RUN: fir-opt %s --promote-to-affine | fir-opt -o /dev/null

// The induction variable must be computed before the body uses it.

func.func @f(%lb: index, %ub: index, %step: index, %init: index) -> index {
  %0 = fir.do_loop %i = %lb to %ub step %step iter_args(%sum = %init) -> (index) {
    %1 = arith.addi %sum, %i : index
    fir.result %1 : index
  }
  return %0 : index
}

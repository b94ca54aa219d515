// RUN: mlir-opt %s --scf-for-loop-specialization | mlir-opt -o /dev/null

// The result of the loop is used, so it must not be erased without a replacement.

func.func @f(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %0 = scf.for %i = %c0 to %ub step %c1 iter_args(%a = %c0) -> (index) {
    scf.yield %i : index
  }
  return %0 : index
}

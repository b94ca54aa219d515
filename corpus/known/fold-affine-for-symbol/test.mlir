// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%init: index) -> index {
  %0 = affine.for %i = 0 to 4 iter_args(%outer = %init) -> (index) {
    %1 = affine.for %j = 0 to 1 iter_args(%inner = %init) -> (index) {
      affine.yield %outer : index
    }
    %2 = affine.for %k = 0 to %1 iter_args(%sum = %init) -> (index) {
      %3 = arith.addi %sum, %k : index
      affine.yield %3 : index
    }
    affine.yield %2 : index
  }
  return %0 : index
}

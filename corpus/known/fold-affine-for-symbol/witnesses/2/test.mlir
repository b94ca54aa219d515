// RUN: mlir-opt %s --affine-expand-index-ops-as-affine | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%init: index) -> index {
  %0 = affine.for %i = 0 to 4 iter_args(%outer = %init) -> (index) {
    %1 = affine.for %j = 0 to 2 iter_args(%inner = %i) -> (index) {
      affine.yield %inner : index
    }
    %2 = affine.linearize_index [%1, %init] by (4, 2) : index
    affine.yield %2 : index
  }
  return %0 : index
}

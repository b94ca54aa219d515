// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// A poison basis element is not an integer, so it cannot become static.

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%arg0, %arg1] by (%0) : index
  return %1 : index
}

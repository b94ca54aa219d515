// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// A poison basis element is not an integer, so it cannot become static.

func.func @f(%arg0: index) -> index {
  %0 = ub.poison : index
  %1:3 = affine.delinearize_index %arg0 into (2, %0) : index, index, index
  return %1#1 : index
}

// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// A basis of 0 may be dynamic, but must not become static.
func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %arg0 into (%c0) : index, index
  return %0#0 : index
}

// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The outer bound of 0 must not end up in the basis of a delinearize_index.

func.func @f(%x: index) -> index {
  %0:3 = affine.delinearize_index %x into (4, 2) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (0, 4) : index
  return %1 : index
}

// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%x: index, %y: index) -> index {
  %c0 = arith.constant 0 : index
  %0:3 = affine.delinearize_index %x into (4, 2) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1, %y] by (%c0, 4, 2) : index
  return %1 : index
}

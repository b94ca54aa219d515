// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The high half has type index, which arith.extsi cannot produce.

func.func @f(%x: index) -> index {
  %c1 = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %x, %c1 : index
  return %high : index
}

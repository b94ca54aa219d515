// RUN: mlir-opt %s --int-range-optimizations -o /dev/null

// The analysis must not divide by zero when the range of a divisor is empty.

func.func @f(%x: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0 = arith.subi %c0, %c1 overflow<nuw> : i8
  %1 = arith.floordivsi %x, %0 : i8
  return %1 : i8
}

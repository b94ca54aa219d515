// RUN: mlir-opt %s --int-range-optimizations -o /dev/null

// The analysis must not crash on a loop that reports no upper bound.

func.func @f(%n: index) {
  affine.for %i = 0 to %n {
  }
  return
}

// RUN: mlir-opt %s --int-range-optimizations > /dev/null

// The command gives an output or a diagnostic, and does not crash.

func.func @f(%n: index) {
  affine.for %i = 0 to %n {
  }
  return
}

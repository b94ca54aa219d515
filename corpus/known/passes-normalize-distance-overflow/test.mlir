// RUN: mlir-opt %s --affine-loop-normalize | FileCheck %s

// The loop is empty, so it must not become a loop from 0 to a positive bound.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   = 0 to {{[1-9]}}
//       CHECK:   return
func.func private @use(index)
func.func @f() {
  affine.for %i = 9223372036854775807 to -9223372036854775806 {
    func.call @use(%i) : (index) -> ()
  }
  return
}

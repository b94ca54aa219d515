// RUN: mlir-opt %s --convert-math-to-funcs=convert-ctlz | FileCheck %s

// The function that replaces ctlz must not branch on its argument, which may be
// poison.

// CHECK-LABEL: func.func private @__mlir_math_ctlz_i8(
//   CHECK-NOT:   scf.if
//       CHECK:   return
func.func @f() {
  %p = ub.poison : i8
  %0 = math.ctlz %p : i8
  return
}

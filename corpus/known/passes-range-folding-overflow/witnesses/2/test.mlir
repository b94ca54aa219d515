// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// In a loop that starts at 100, the increment by 100 would overflow i8, so the
// addition stays in the body.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.for %[[I:[^ ]+]] =
//       CHECK:     arith.addi %[[I]],
func.func private @use(i8)
func.func @f() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c1 step %c100 : i8 {
    %0 = arith.addi %i, %c100 : i8
    func.call @use(%0) : (i8) -> ()
  }
  return
}

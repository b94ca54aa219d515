// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The induction variable can be anything from 0 to 128, so it is not constant.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.for unsigned %[[I:[^ ]+]] =
//       CHECK:     call @use(%[[I]])
func.func private @use(i8)
func.func @f(%lb: i8) {
  %c1 = arith.constant 1 : i8
  %c129 = arith.constant 129 : i8
  scf.for unsigned %i = %lb to %c129 step %c1 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}

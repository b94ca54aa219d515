// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// A negative factor must not be folded into the step.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.for %[[I:[^ ]+]] =
//       CHECK:     arith.muli %[[I]],
func.func @f(%m: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c-1 = arith.constant -1 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %0 = arith.muli %i, %c-1 : index
    memref.store %0, %m[] : memref<index>
  }
  return
}

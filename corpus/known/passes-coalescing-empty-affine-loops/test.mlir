// RUN: mlir-opt %s --affine-loop-coalescing | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [&1, 0]
// this rests on a choice: an affine divisor below one gives poison

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: memref<i8>) {
//   CHECK-NEXT:   %[[CM1:.+]] = arith.constant -1 : index
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to %[[CM1]] {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to %[[CM1]] {
//   CHECK-NEXT:       affine.store %[[ARG0]], %[[ARG1]][] : memref<i8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%x: i8, %m: memref<i8>) {
  %n = arith.constant -1 : index
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.store %x, %m[] : memref<i8>
    }
  }
  return
}

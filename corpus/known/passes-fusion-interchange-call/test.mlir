// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func private @g(
//   CHECK-SAME:     memref<2xi8>)
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 2 {
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 2 {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to 2 {
//   CHECK-NEXT:       func.call @g(%[[ARG0]]) : (memref<2xi8>) -> ()
//   CHECK-NEXT:       affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]]] : memref<2xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @g(memref<2xi8>)
func.func @f(%m: memref<2xi8>, %x: i8) {
  // Without a second loop nest, the pass changes nothing.
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      func.call @g(%m) : (memref<2xi8>) -> ()
      affine.store %x, %m[%j] : memref<2xi8>
    }
  }
  return
}

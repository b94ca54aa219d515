// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// This was miscompiled. In @f: at event 3, the call of @g, *%arg0(32): expected 2, got 3
// with %arg0 = [&(unread), 0, 10, 9, 9, 1]
//      %arg1 = 2
//      %arg2 = 2
//      %arg3 = 1

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<()[s0] -> (s0, 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<10x9xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG6:.+]] = 0 to 8 {
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 8 {
//   CHECK-NEXT:     affine.for %[[ARG5:.+]] = max #[[$MAP]]()[%[[ARG2]]] to 8 step 2 {
//   CHECK-NEXT:       func.call @g() : () -> ()
//   CHECK-NEXT:       affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]] + 2, %[[ARG5]]] : memref<10x9xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @g(
//   CHECK-SAME:     )
#map = affine_map<()[s0] -> (s0, 0)>
func.func @f(%arg0: memref<10x9xi8>, %arg1: i8, %arg2: index, %arg3: index) {
  affine.for %arg4 = 0 to 8 {
  }
  affine.for %arg4 = 0 to 8 {
    affine.for %arg5 = max #map()[%arg2] to 8 step 2 {
      func.call @g() : () -> ()
      affine.store %arg1, %arg0[%arg3 + 2, %arg5] : memref<10x9xi8>
    }
  }
  return
}
func.func private @g()

// RUN: mlir-opt %s --scf-for-loop-peeling=peel-front | FileCheck %s

// This was miscompiled. In @f: the output leaves 1 more heap block allocated than the input
// with %arg0 = 0
//      %arg1 = -1
//      %arg2 = 1099511627775
//      %arg3 = 140737488355328
//      %arg4 = -128
//      %arg5 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: i8, %[[ARG5:.+]]: index) {
//   CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[ALLOC:.+]] = memref.alloc() : memref<3x3xi8>
//   CHECK-NEXT:   scf.for %[[ARG6:.+]] = %[[ARG5]] to %[[ARG1]] step %[[C1]] {
//   CHECK-NEXT:     %[[ALLOC_0:.+]] = memref.alloc() : memref<1xi8>
//   CHECK-NEXT:     memref.store %[[ARG4]], %[[ALLOC_0]][%[[ARG5]]] : memref<1xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   memref.dealloc %[[ALLOC]] : memref<3x3xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8, %arg5: index) {
  %c1 = arith.constant 1 : index
  %alloc = memref.alloc() : memref<3x3xi8>
  scf.for %arg6 = %arg5 to %arg1 step %c1 {
    %alloc_0 = memref.alloc() : memref<1xi8>
    memref.store %arg4, %alloc_0[%arg5] : memref<1xi8>
  }
  memref.dealloc %alloc : memref<3x3xi8>
  return
}

// RUN: mlir-opt %s --scf-for-loop-peeling | FileCheck %s

// This was miscompiled. In @f: the output is undefined: an index is out of its memref's bounds at memref.store in @f
// with %arg0 = [&(unread), 0, 6, 1]
//      %arg1 = -1
//      %arg2 = 1099511627775
//      %arg3 = -128
//      %arg4 = -9223372036854775808

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<6xi8>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: i8, %[[ARG4:.+]]: index) {
//   CHECK-NEXT:   scf.for %[[ARG5:.+]] = %[[ARG1]] to %[[ARG4]] step %[[ARG2]] {
//   CHECK-NEXT:     memref.store %[[ARG3]], %[[ARG0]][%[[ARG5]]] : memref<6xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<6xi8>, %arg1: index, %arg2: index, %arg3: i8, %arg4: index) {
  scf.for %arg5 = %arg1 to %arg4 step %arg2 {
    memref.store %arg3, %arg0[%arg5] : memref<6xi8>
  }
  return
}

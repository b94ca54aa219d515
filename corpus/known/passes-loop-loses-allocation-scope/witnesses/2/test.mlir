// RUN: mlir-opt %s --convert-scf-to-cf | FileCheck %s

// This was miscompiled. In @f: the output's stack grows with each trip of a loop, and the input's does not
// with %arg0 = 113
//      %arg1 = 4

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   scf.for %[[ARG2:.+]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]]  : i8 {
//   CHECK-NEXT:     %[[ALLOCA:.+]] = memref.alloca() : memref<2xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8) {
  scf.for %arg2 = %arg1 to %arg0 step %arg1  : i8 {
    %alloca = memref.alloca() : memref<2xi8>
  }
  return
}

// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: the output leaves 1 more heap block allocated than the input
// with %arg0 = 4
//      %arg1 = [&[1, 4, 1, 3], 0, 4, 1]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: memref<4xi8>) {
//   CHECK-NEXT:   %[[ALLOC:.+]] = memref.alloc() : memref<4xi8>
//   CHECK-NEXT:   memref.copy %[[ARG1]], %[[ALLOC]] : memref<4xi8> to memref<4xi8>
//   CHECK-NEXT:   %[[REALLOC:.+]] = memref.realloc %[[ALLOC]](%[[ARG0]]) : memref<4xi8> to memref<?xi8>
//   CHECK-NEXT:   memref.dealloc %[[REALLOC]] : memref<?xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: memref<4xi8>) {
  %alloc = memref.alloc() : memref<4xi8>
  memref.copy %arg1, %alloc : memref<4xi8> to memref<4xi8>
  %0 = memref.realloc %alloc(%arg0) : memref<4xi8> to memref<?xi8>
  memref.dealloc %0 : memref<?xi8>
  return
}

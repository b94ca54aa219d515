// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>) {
//   CHECK-NEXT:   %[[ALLOC:.+]] = memref.alloc() : memref<4xi8>
//   CHECK-NEXT:   memref.copy %[[ARG0]], %[[ALLOC]] : memref<4xi8> to memref<4xi8>
//   CHECK-NEXT:   %[[REALLOC:.+]] = memref.realloc %[[ALLOC]] : memref<4xi8> to memref<8xi8>
//   CHECK-NEXT:   memref.dealloc %[[REALLOC]] : memref<8xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<4xi8>) {
  %0 = memref.alloc() : memref<4xi8>
  memref.copy %m, %0 : memref<4xi8> to memref<4xi8>
  %1 = memref.realloc %0 : memref<4xi8> to memref<8xi8>
  memref.dealloc %1 : memref<8xi8>
  return
}

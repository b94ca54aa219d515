// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The buffer must still be freed, whether or not the realloc stays.

// CHECK-LABEL: func.func @f(
//       CHECK:   memref.alloc()
//       CHECK:   memref.dealloc
//       CHECK:   return
func.func @f(%m: memref<4xi8>) {
  %0 = memref.alloc() : memref<4xi8>
  memref.copy %m, %0 : memref<4xi8> to memref<4xi8>
  %1 = memref.realloc %0 : memref<4xi8> to memref<8xi8>
  memref.dealloc %1 : memref<8xi8>
  return
}

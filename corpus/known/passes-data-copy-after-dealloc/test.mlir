// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// %m must not be accessed after it is deallocated.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[M:.+]] = memref.alloc() : memref<1xi8>
//       CHECK:   memref.dealloc %[[M]] :
//   CHECK-NOT:   %[[M]][
//       CHECK:   return
func.func @f(%x: i8) {
  %m = memref.alloc() : memref<1xi8>
  affine.store %x, %m[0] : memref<1xi8>
  memref.dealloc %m : memref<1xi8>
  return
}

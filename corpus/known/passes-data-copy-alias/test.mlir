// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// The loop writes to %m through %alias, so it must keep loading from %m.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[M:.+]]: memref<3xi8>)
//       CHECK:   affine.for %[[I:.+]] = 1 to 3 {
//  CHECK-NEXT:     affine.load %[[M]][%[[I]] - 1]
func.func @f(%m: memref<3xi8>) {
  %alias = memref.cast %m : memref<3xi8> to memref<?xi8>
  affine.for %i = 1 to 3 {
    %0 = affine.load %m[%i - 1] : memref<3xi8>
    memref.store %0, %alias[%i] : memref<?xi8>
  }
  return
}

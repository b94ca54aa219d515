// RUN: mlir-opt %s --affine-parallelize | FileCheck %s

// Both iterations store to the same element, so the loop must stay sequential.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   affine.parallel
//       CHECK:   affine.for
func.func @f(%m: memref<i8>, %a: i8, %b: i8) {
  affine.for %i = 0 to 2 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
      affine.store %a, %m[] : memref<i8>
    } else {
      affine.store %b, %m[] : memref<i8>
    }
  }
  return
}

// RUN: mlir-opt %s --affine-loop-tile=tile-size=2 | FileCheck %s

// Iteration (1, 1) loads what iteration (0, 3) stores, so the nest must not be
// tiled by 2.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   affine.for %{{.+}} = 0 to 2 {
//  CHECK-NEXT:     affine.for %{{.+}} = 0 to 4 {
//   CHECK-NOT:       affine.for
func.func @f(%m: memref<3x8xi8>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %k = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%j)
      %0 = memref.load %m[%i, %k] : memref<3x8xi8>
      affine.store %0, %m[%i + 1, %j] : memref<3x8xi8>
    }
  }
  return
}

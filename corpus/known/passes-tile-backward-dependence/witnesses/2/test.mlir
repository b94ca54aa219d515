// RUN: mlir-opt %s --affine-loop-tile=tile-size=2 | FileCheck %s

// A dependence has the distance (1, -1), so the nest is not tiled.

// CHECK-LABEL: func.func @f(
//       CHECK:   affine.for %{{.+}} = 0 to 2 {
//       CHECK:     affine.for %{{.+}} = 0 to 3 {
//   CHECK-NOT:       affine.for
//       CHECK:       affine.load
func.func @f(%m: memref<3x4xi8>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %0 = affine.load %m[%i, %j + 1] : memref<3x4xi8>
      affine.store %0, %m[%i + 1, %j] : memref<3x4xi8>
    }
  }
  return
}

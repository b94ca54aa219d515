// RUN: mlir-opt %s --affine-loop-tile=tile-size=2 | FileCheck %s

// The distance of a dependence in %j can be negative, so the nest is not tiled.

// CHECK-LABEL: func.func @f(
//       CHECK:   affine.for %{{.+}} = 0 to 2 {
//       CHECK:     affine.for %{{.+}} = 0 to 3 {
//   CHECK-NOT:       affine.for
//       CHECK:       affine.load
func.func @f(%m: memref<3xi8>, %x: i8) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %0 = affine.load %m[2] : memref<3xi8>
      %1 = arith.addi %0, %x : i8
      affine.store %1, %m[%j] : memref<3xi8>
    }
  }
  return
}

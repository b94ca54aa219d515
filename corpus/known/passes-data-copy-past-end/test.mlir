// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// %m may have only one element, so two must not be copied unconditionally.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   affine.for %{{.+}} = 0 to 2 {
//       CHECK:   return
func.func @f(%m: memref<?xi8>, %i: index) -> i8 {
  %0 = affine.load %m[symbol(%i) mod 2] : memref<?xi8>
  return %0 : i8
}

// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 | FileCheck %s

// The load runs backwards, so it must not become a contiguous transfer.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   affine.for %[[I:.+]] = 0 to 2 {
//  CHECK-NEXT:     %[[LOAD:.+]] = affine.load %{{.+}}[-%[[I]] + 1]
//  CHECK-NEXT:     affine.store %[[LOAD]], %{{.+}}[%[[I]]]
func.func @f(%to: memref<2xi8>, %from: memref<2xi8>) {
  affine.for %i = 0 to 2 {
    %0 = affine.load %from[1 - %i] : memref<2xi8>
    affine.store %0, %to[%i] : memref<2xi8>
  }
  return
}

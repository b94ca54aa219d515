// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The call writes %m, so the load must stay in the loop.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG2:.+]]: memref<1xi8>) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 2 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG2]][0] : memref<1xi8>
//   CHECK-NEXT:     func.call @store_doubled(%[[LOAD]], %[[ARG2]]) : (i8, memref<1xi8>) -> ()
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @store_doubled(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: memref<1xi8>) {
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[ARG0]], %[[ARG0]] : i8
//   CHECK-NEXT:   affine.store %[[ADDI]], %[[ARG1]][0] : memref<1xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<1xi8>) {
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[0] : memref<1xi8>
    func.call @store_doubled(%0, %m) : (i8, memref<1xi8>) -> ()
  }
  return
}
func.func private @store_doubled(%x: i8, %m: memref<1xi8>) {
  %0 = arith.addi %x, %x : i8
  affine.store %0, %m[0] : memref<1xi8>
  return
}

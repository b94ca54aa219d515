// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// This was miscompiled. In @f: *%arg0(2): expected 1, got 0
// with %arg0 = [&[0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 0, 4, 6, 6, 1]
//      %arg1 = [0, 0]
//      %arg2 = 0
//      %arg3 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4x6xi8>, %[[ARG1:.+]]: vector<2xi8>, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index) {
//   CHECK-NEXT:   %[[SUBVIEW:.+]] = memref.subview %[[ARG0]][0, 0] [4, 6] [1, 1] : memref<4x6xi8> to memref<4x6xi8, strided<[6, 1]>>
//   CHECK-NEXT:   %[[SUBVIEW_0:.+]] = memref.subview %[[SUBVIEW]][0, 0] [4, 2] [1, 2] : memref<4x6xi8, strided<[6, 1]>> to memref<4x2xi8, strided<[6, 2]>>
//   CHECK-NEXT:   vector.transfer_write %[[ARG1]], %[[SUBVIEW_0]][%[[ARG3]], %[[ARG2]]] {in_bounds = [true]} : vector<2xi8>, memref<4x2xi8, strided<[6, 2]>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<4x6xi8>, %arg1: vector<2xi8>, %arg2: index, %arg3: index) {
  %subview = memref.subview %arg0[0, 0] [4, 6] [1, 1] : memref<4x6xi8> to memref<4x6xi8, strided<[6, 1]>>
  %subview_0 = memref.subview %subview[0, 0] [4, 2] [1, 2] : memref<4x6xi8, strided<[6, 1]>> to memref<4x2xi8, strided<[6, 2]>>
  vector.transfer_write %arg1, %subview_0[%arg3, %arg2] {in_bounds = [true]} : vector<2xi8>, memref<4x2xi8, strided<[6, 2]>>
  return
}

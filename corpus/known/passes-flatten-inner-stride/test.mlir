// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [2, 4]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2x2xi8, strided<[4, 2]>>, %[[ARG1:.+]]: vector<2xi8>) {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]], %[[C0]]] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<2x2xi8, strided<[4, 2]>>, %v: vector<2xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %v, %m[%c0, %c0] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
  return
}

// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Masked-off lanes hold the padding, so the result is not a copy of the source.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[SRC:.+]]: tensor<2xi8>, %[[DST:.+]]: tensor<2xi8>, %[[MASK:.+]]: vector<2xi1>)
//       CHECK:   %[[READ:.+]] = vector.transfer_read %[[SRC]][%{{.+}}], %{{.+}}, %[[MASK]]
//  CHECK-NEXT:   %[[WRITE:.+]] = vector.transfer_write %[[READ]], %[[DST]]
//  CHECK-NEXT:   return %[[WRITE]]
func.func @f(%src: tensor<2xi8>, %dst: tensor<2xi8>, %mask: vector<2xi1>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %0 = vector.transfer_read %src[%c0], %pad, %mask {in_bounds = [true]} : tensor<2xi8>, vector<2xi8>
  %1 = vector.transfer_write %0, %dst[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  return %1 : tensor<2xi8>
}

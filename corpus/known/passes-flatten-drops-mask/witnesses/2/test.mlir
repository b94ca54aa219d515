// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[MASK:[^ ]+]]: vector<1xi1>
//       CHECK:   vector.transfer_read %{{.+}}], %{{[^ ]+}}, %[[MASK]]
func.func @f(%arg0: memref<2x3xi8>, %arg1: index, %arg2: i8, %arg3: vector<1xi1>) -> vector<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%arg1, %c0], %arg2, %arg3 : memref<2x3xi8>, vector<1xi8>
  return %0 : vector<1xi8>
}

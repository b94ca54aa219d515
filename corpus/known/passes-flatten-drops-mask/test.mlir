// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[MASK:[^ ]+]]: vector<1xi1>
//       CHECK:   vector.transfer_write %{{.+}}], %[[MASK]]
func.func @f(%arg0: memref<2x3xi8>, %arg1: vector<1xi1>, %arg2: vector<1xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg2, %arg0[%c0, %c0], %arg1 : vector<1xi8>, memref<2x3xi8>
  return
}

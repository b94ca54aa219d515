// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// The two elements are not adjacent, so the write cannot use a view with a
// stride of 1.

// CHECK-LABEL: func.func @f(
//       CHECK:   vector.transfer_write {{.*}} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
func.func @f(%m: memref<2x2xi8, strided<[4, 2]>>, %v: vector<2xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %v, %m[%c0, %c0] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8, strided<[4, 2]>>
  return
}

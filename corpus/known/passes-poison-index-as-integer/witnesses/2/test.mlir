// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// The poison index must not be read as an integer.

// CHECK-LABEL: func.func @f(
//       CHECK:   ub.poison : index
func.func @f(%m: memref<2x2xi8>, %i: index) -> i8 {
  %poison = ub.poison : index
  %0 = memref.load %m[%i, %poison] : memref<2x2xi8>
  return %0 : i8
}

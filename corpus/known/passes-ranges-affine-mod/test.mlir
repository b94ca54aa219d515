// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The remainder can be anything from 0 to 7, so the comparison is not constant.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[CMP:.+]] = arith.cmpi
//       CHECK:   return %[[CMP]] : i1
func.func @f(%x: index) -> i1 {
  %c1 = arith.constant 1 : index
  %0 = affine.apply affine_map<(d0) -> ((d0 mod 8 + 1) mod 8)>(%x)
  %1 = arith.cmpi ult, %0, %c1 : index
  return %1 : i1
}

// RUN: mlir-opt %s --canonicalize --lower-affine | FileCheck %s

// a * 2 and b * 2 may overflow where (a + b) * 2 does not, so neither may be
// computed with nsw.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.muli %arg{{.*}} overflow<nsw>
//       CHECK:   return
func.func @f(%a: index, %b: index) -> index {
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 + s1) * 2)>()[%a, %b]
  return %0 : index
}

// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))' | FileCheck %s

// The cleanup loop continues from the unrolled loop, and still ends at %n.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[N:.+]]: index)
//       CHECK:   %[[PARTIAL:.+]] = affine.for {{.*}} step 2
//       CHECK:   affine.for {{.*}} to %[[N]] iter_args(%{{.+}} = %[[PARTIAL]])
func.func @f(%n: index) -> index {
  %0 = affine.for %i = 0 to %n iter_args(%sum = %n) -> (index) {
    %1 = arith.addi %sum, %i : index
    affine.yield %1 : index
  }
  return %0 : index
}

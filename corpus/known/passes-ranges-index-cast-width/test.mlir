// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The result depends on the width of index, so the cast must not be folded.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[CAST:.+]] = index.castu
//       CHECK:   return %[[CAST]] : i64
func.func @f() -> i64 {
  %0 = index.constant -1
  %1 = index.castu %0 : index to i64
  return %1 : i64
}

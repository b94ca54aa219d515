// RUN: mlir-opt %s --affine-loop-coalescing | FileCheck %s

// This was miscompiled. In @f: the output is undefined: branch on poison at affine.if in @f
// with %arg0 = 0
//      %arg1 = -1
// this rests on a choice: a branch on poison is undefined

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 >= 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to %[[ARG1]] {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to %[[ARG1]] {
//   CHECK-NEXT:       affine.if #[[$SET]](%[[ARG2]]) {
//   CHECK-NEXT:       }
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
#set = affine_set<(d0) : (d0 >= 0)>
func.func @f(%arg0: index, %arg1: index) {
  affine.for %arg2 = 0 to %arg1 {
    affine.for %arg3 = 0 to %arg1 {
      affine.if #set(%arg2) {
      }
    }
  }
  return
}

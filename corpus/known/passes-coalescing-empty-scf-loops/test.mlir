// RUN: mlir-opt %s --affine-loop-coalescing | FileCheck %s

// This was miscompiled. In @f: the output is undefined: a basis is not positive at affine.delinearize_index in @f, line 60
// with %arg0 = 4
//      %arg1 = 2
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   scf.for %[[ARG3:.+]] = %[[ARG0]] to %[[ARG2]] step %[[ARG1]] {
//   CHECK-NEXT:     scf.for %[[ARG4:.+]] = %[[ARG0]] to %[[ARG2]] step %[[ARG1]] {
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index, %arg2: index) {
  scf.for %arg3 = %arg0 to %arg2 step %arg1 {
    scf.for %arg4 = %arg0 to %arg2 step %arg1 {
    }
  }
  return
}

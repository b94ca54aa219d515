// RUN: fir-opt %s --promote-to-affine | FileCheck %s

// This was miscompiled. In @f: the output is undefined: branch on poison at affine.for in @f, line 29
// with %arg0 = -3574844184617932943
//      %arg1 = 4
//      %arg2 = -3029508394243433348
// this rests on a choice: a poison loop bound is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   fir.do_loop %[[ARG3:.+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG2]] {
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index, %arg2: index) {
  fir.do_loop %arg3 = %arg0 to %arg1 step %arg2 {
  }
  return
}

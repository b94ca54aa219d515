// RUN: fir-opt %s --flang-licm | FileCheck %s

// This was miscompiled. In @f: the output is undefined: signed division overflows at arith.remsi in @f, line 18
// with %arg0 = true
//      %arg1 = true
//      %arg2 = 2
//      %arg3 = 1
//      %arg4 = 4
// this rests on a choice: the remainder of the least integer by -1 is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i1, %[[ARG1:.+]]: i1, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index) {
//   CHECK-NEXT:   fir.do_loop %[[ARG5:.+]] = %[[ARG4]] to %[[ARG2]] step %[[ARG3]] {
//   CHECK-NEXT:     %[[REMSI:.+]] = arith.remsi %[[ARG0]], %[[ARG1]] : i1
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i1, %arg1: i1, %arg2: index, %arg3: index, %arg4: index) {
  fir.do_loop %arg5 = %arg4 to %arg2 step %arg3 {
    %0 = arith.remsi %arg0, %arg1 : i1
  }
  return
}

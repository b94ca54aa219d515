// RUN: fir-opt %s --stack-arrays | FileCheck %s

// This was miscompiled. In @f: the output's stack grows with each trip of a loop, and the input's does not
// with %arg0 = 2
//      %arg1 = 4
//      %arg2 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   fir.do_loop %[[ARG3:.+]] = %[[C0]] to %[[ARG1]] step %[[ARG2]] {
//   CHECK-NEXT:     %[[ALLOCMEM:.+]] = fir.allocmem !fir.array<?xi32>, %[[ARG0]]{{$}}
//   CHECK-NEXT:     %[[SHAPE:.+]] = fir.shape %[[ARG0]] : (index) -> !fir.shape<1>
//   CHECK-NEXT:     %[[DECLARE:.+]] = fir.declare %[[ALLOCMEM]](%[[SHAPE]]) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
//   CHECK-NEXT:     %[[CONVERT:.+]] = fir.convert %[[ALLOCMEM]] : (!fir.heap<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
//   CHECK-NEXT:     fir.freemem %[[CONVERT]] : !fir.heap<!fir.array<?xi32>>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index, %arg2: index) {
  %c0 = arith.constant 0 : index
  fir.do_loop %arg3 = %c0 to %arg1 step %arg2 {
    %0 = fir.allocmem !fir.array<?xi32>, %arg0
    %1 = fir.shape %arg0 : (index) -> !fir.shape<1>
    %2 = fir.declare %0(%1) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
    %3 = fir.convert %0 : (!fir.heap<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %3 : !fir.heap<!fir.array<?xi32>>
  }
  return
}

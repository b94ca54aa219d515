// RUN: fir-opt %s --abstract-result | FileCheck %s

// Attributes that affect the ABI should be kept.

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     !fir.ref<!fir.box<i32>>) attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
//  CHECK-LABEL: func.func @g(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.box<i32>>) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.box<i32>
//   CHECK-NEXT:   fir.call @f(%[[ALLOCA]]) proc_attrs<bind_c> : (!fir.ref<!fir.box<i32>>) -> ()
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[ALLOCA]] : !fir.ref<!fir.box<i32>>
//   CHECK-NEXT:   fir.store %[[LOAD]] to %[[ARG0]] : !fir.ref<!fir.box<i32>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @f() -> !fir.box<i32> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func @g(%arg0: !fir.ref<!fir.box<i32>>) {
  %0 = fir.call @f() proc_attrs<bind_c> : () -> !fir.box<i32>
  fir.save_result %0 to %arg0 : !fir.box<i32>, !fir.ref<!fir.box<i32>>
  return
}

// RUN: fir-opt %s --abstract-result | FileCheck %s

// The result buffer must be defined before the call that takes it.
// If the verifier is made to reject this input, test for its diagnostic instead.

// CHECK-LABEL: func.func @g(
// CHECK: %[[BUFFER:.*]] = fir.alloca
// CHECK: fir.call @f(%[[BUFFER]])

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g() {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  %1 = fir.alloca !fir.type<t{a:i32}>
  fir.save_result %0 to %1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}

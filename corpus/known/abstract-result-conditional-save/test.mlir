// RUN: fir-opt %s --abstract-result | FileCheck %s

// The buffer must be written only under the condition.
// If the verifier is made to reject this input, test for its diagnostic instead.

// CHECK-LABEL: func.func @g(
// CHECK: %[[TEMP:.*]] = fir.alloca
// CHECK: fir.call @f(%[[TEMP]])
// CHECK: fir.if %arg1
// CHECK: fir.{{store|copy}} {{.*}} to %arg0

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1) {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  fir.if %arg1 {
    fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  }
  return
}

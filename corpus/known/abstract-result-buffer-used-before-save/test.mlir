// RUN: fir-opt %s --abstract-result | FileCheck %s

// The buffer must keep its old contents until the load has read them.
// If the verifier is made to reject this input, test for its diagnostic instead.

// CHECK-LABEL: func.func @g(
// CHECK: %[[TEMP:.*]] = fir.alloca
// CHECK: fir.call @f(%[[TEMP]])
// CHECK: fir.load {{.*}} : !fir.ref<i32>
// CHECK: fir.{{store|copy}} {{.*}} to %arg0

!t = !fir.type<t{a:i32}>
func.func private @f() -> !t
func.func @g(%buffer: !fir.ref<!t>) -> i32 {
  %a = fir.coordinate_of %buffer, a : (!fir.ref<!t>) -> !fir.ref<i32>
  %0 = fir.call @f() : () -> !t
  %old = fir.load %a : !fir.ref<i32>
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return %old : i32
}

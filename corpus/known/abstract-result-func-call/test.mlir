// RUN: fir-opt %s --abstract-result | FileCheck %s

// A func.call must follow the new signature of its callee.

// CHECK-LABEL: func.func @g(
// CHECK: call @f(%{{.*}}) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = call @f() : () -> !fir.type<t{a:i32}>
  fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}

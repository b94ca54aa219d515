// RUN: fir-opt %s --abstract-result | FileCheck %s

// A call gets a result buffer even if no fir.save_result names one.

// CHECK-LABEL: func.func @g(
// CHECK: fir.call @f(%{{.*}}) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g() -> !fir.type<t{a:i32}> {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  return %0 : !fir.type<t{a:i32}>
}

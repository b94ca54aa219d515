// RUN: fir-opt %s --abstract-result | FileCheck %s

// A func.constant must follow the new type of its function.

// CHECK-LABEL: func.func @g(
// CHECK: %[[ADDRESS:.*]] = {{.*}}@f{{.*}} : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
// CHECK: fir.convert %[[ADDRESS]]

!t = !fir.type<t{a:i32}>
func.func private @f() -> !t
func.func @g() -> (() -> !t) {
  %0 = func.constant @f : () -> !t
  return %0 : () -> !t
}

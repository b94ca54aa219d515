// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | FileCheck %s

// CHECK: fir.call %{{.*}} : (i8 {llvm.signext}) -> i32
func.func @g(%p: () -> (), %n: i8) {
  %f = fir.convert %p : (() -> ()) -> ((i8) -> !fir.type<t{a:i32}>)
  %0 = fir.call %f(%n) : (i8 {llvm.signext}) -> !fir.type<t{a:i32}>
  return
}

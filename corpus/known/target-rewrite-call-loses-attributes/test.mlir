// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | FileCheck %s

// A call that is rewritten for its result keeps the attributes of its arguments.

// CHECK: fir.call %{{.*}} : (i8 {llvm.signext}) -> !fir.vector<2:f32>
func.func @g(%p: () -> (), %n: i8) {
  %f = fir.convert %p : (() -> ()) -> ((i8) -> complex<f32>)
  %0 = fir.call %f(%n) : (i8 {llvm.signext}) -> complex<f32>
  return
}

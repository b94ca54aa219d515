// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | FileCheck %s

// CHECK: fir.call @f(%{{.*}}) : (i32 {llvm.zeroext}) -> i32
func.func private @f(i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
func.func @g(%arg0: i32) {
  %0 = fir.call @f(%arg0) : (i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
  return
}

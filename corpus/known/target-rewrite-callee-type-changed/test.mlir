// RUN: fir-opt %s --target-rewrite | fir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: (i32, i32, i32) -> !fir.type<t{a:i32}>, %arg1: i32, %arg2: i32, %arg3: i32) {
  cf.br ^bb1(%arg0 : (i32, i32, i32) -> !fir.type<t{a:i32}>)
^bb1(%0: (i32, i32, i32) -> !fir.type<t{a:i32}>):  // pred: ^bb0
  %1 = fir.call %0(%arg2, %arg3, %arg1) : (i32, i32, i32) -> !fir.type<t{a:i32}>
  return
}

// RUN: fir-opt %s --target-rewrite | fir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%callee: () -> !fir.type<t{a:i32}>) {
  cf.br ^bb1(%callee : () -> !fir.type<t{a:i32}>)
^bb1(%0: () -> !fir.type<t{a:i32}>):
  %1 = fir.call %0() : () -> !fir.type<t{a:i32}>
  return
}

// RUN: fir-opt %s --target-rewrite | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%callee: () -> !fir.type<t{a:i32}>) {
  cf.br ^bb1(%callee : () -> !fir.type<t{a:i32}>)
^bb1(%0: () -> !fir.type<t{a:i32}>):
  %1 = fir.call %0() : () -> !fir.type<t{a:i32}>
  return
}

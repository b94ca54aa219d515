// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | fir-opt -o /dev/null

// The callee is an argument of the function. The output must verify.

func.func @f(%callee: () -> complex<f32>) {
  %0 = fir.call %callee() : () -> complex<f32>
  return
}

// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | FileCheck %s

// An attribute moves with its argument when an earlier argument is split.

// CHECK: func.func private @f(f64, f64, !fir.ref<f32> {fir.target})
func.func private @f(complex<f64>, !fir.ref<f32> {fir.target})

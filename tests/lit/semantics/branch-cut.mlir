// The sign of a zero imaginary part picks the side of the logarithm's cut.

// RUN: firfuzz check %s --passes convert-complex-to-standard --oracles interpret | FileCheck %s
// CHECK: @below: tested

func.func @below() -> complex<f64> {
  %above = complex.constant [-1.5, 0.0] : complex<f64>
  %below = complex.conj %above : complex<f64>
  %log = complex.log1p %below : complex<f64>
  return %log : complex<f64>
}

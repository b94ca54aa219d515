// The root of a negative number is NaN, also if that is too small for the host.
// So the input is poison where the output is.

// RUN: firfuzz check %s --passes flang-algebraic-simplification --oracles interpret | FileCheck %s
// CHECK: @f: tested

func.func @f(%x: f128) -> f128 {
  %half = arith.constant 0.5 : f128
  %zero = arith.constant 0.0 : f128
  %root = math.powf %x, %half : f128
  %one = math.powf %root, %zero fastmath<fast> : f128
  return %one : f128
}

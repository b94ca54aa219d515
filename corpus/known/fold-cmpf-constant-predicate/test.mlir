// RUN: mlir-opt %s --canonicalize > /dev/null

// Canonicalizing cmpf false of a converted integer does not crash.
func.func @f(%arg0: i8) -> i1 {
  %0 = arith.uitofp %arg0 : i8 to f32
  %cst = arith.constant 0.000000e+00 : f32
  %1 = arith.cmpf false, %0, %cst : f32
  return %1 : i1
}

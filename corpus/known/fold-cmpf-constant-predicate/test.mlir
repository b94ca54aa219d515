// RUN: mlir-opt %s --canonicalize > /dev/null

// An output or a diagnostic, and no crash.

module {
  func.func @f(%arg0: i1) -> i1 {
    %0 = arith.uitofp %arg0 : i1 to f32
    %cst = arith.constant 0.000000e+00 : f32
    %1 = arith.cmpf false, %0, %cst : f32
    return %1 : i1
  }
}

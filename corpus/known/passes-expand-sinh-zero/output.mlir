module {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = math.copysign %cst_0, %arg0 : f32
    %1 = math.exp %0 : f32
    %2 = arith.negf %0 : f32
    %3 = math.exp %2 : f32
    %4 = arith.subf %1, %3 : f32
    %5 = arith.mulf %4, %cst : f32
    return %5 : f32
  }
}

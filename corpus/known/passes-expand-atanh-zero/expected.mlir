module {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %0 = math.copysign %cst, %arg0 : f32
    %1 = math.exp %0 : f32
    %2 = arith.negf %0 : f32
    %3 = math.exp %2 : f32
    %4 = arith.subf %1, %3 : f32
    %5 = arith.mulf %4, %cst_0 : f32
    %6 = math.copysign %5, %0 : f32
    return %6 : f32
  }
  func.func @atanh_of_negative_zero() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    return %cst : f32
  }
}


module {
  func.func @f0() -> (bf16, bf16) {
    %cst = arith.constant 2.000000e+00 : bf16
    %sin, %cos = math.sincos %cst : bf16
    %0 = math.sinh %sin : bf16
    %1 = math.acos %0 : bf16
    %2 = math.atan %1 : bf16
    return %2, %cos : bf16, bf16
  }
  func.func @f1() -> (f16, f16, f16, f16, f16) {
    %cst = arith.constant 3.446400e+04 : f16
    %0 = math.acosh %cst : f16
    %1 = arith.negf %0 : f16
    %cst_0 = arith.constant 0x7C00 : f16
    %2 = math.tan %cst_0 : f16
    %3 = math.acos %2 : f16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %4 = math.cosh %cst_1 : f16
    %cst_2 = arith.constant 6.550400e+04 : f16
    %5 = arith.negf %cst_2 : f16
    %cst_3 = arith.constant -6.550400e+04 : f16
    %6 = math.rsqrt %cst_3 : f16
    %7 = arith.negf %6 : f16
    %8 = math.erfc %7 : f16
    return %1, %3, %4, %5, %8 : f16, f16, f16, f16, f16
  }
  func.func @f2(%arg0: f128, %arg1: bf16) -> (f128, bf16, bf16) {
    %0 = math.roundeven %arg0 : f128
    %1 = math.sinh %0 : f128
    %cst = arith.constant -1.500000e+00 : bf16
    %2 = math.copysign %arg1, %cst : bf16
    %3 = math.acosh %2 : bf16
    %4 = math.sinh %3 : bf16
    %5 = math.roundeven %4 : bf16
    return %1, %5, %2 : f128, bf16, bf16
  }
}

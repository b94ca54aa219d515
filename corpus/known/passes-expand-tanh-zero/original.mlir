module {
  func.func @f0(%arg0: f16) -> (f16, f16, f16) {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = math.trunc %cst : f16
    %cst_0 = arith.constant 0x7C00 : f16
    %cst_1 = arith.constant -1.000000e+00 : f16
    %1 = math.fma %cst_0, %arg0, %cst_1 : f16
    %cst_2 = arith.constant 6.103520e-05 : f16
    %sin, %cos = math.sincos %cst_2 : f16
    %2 = math.fma %1, %cst_0, %cos : f16
    return %0, %2, %cos : f16, f16, f16
  }
  func.func @f1(%arg0: f16) -> (i128, f16, f16, f16) {
    %0 = math.sinh %arg0 : f16
    %1 = math.ceil %0 : f16
    %2 = arith.fptoui %1 : f16 to i128
    %3 = math.atanh %1 : f16
    %4 = math.round %arg0 : f16
    %5 = math.tanh %4 : f16
    %cst = arith.constant 9.997550e-02 : f16
    %6 = math.exp2 %cst : f16
    %7 = math.roundeven %6 : f16
    return %2, %3, %5, %7 : i128, f16, f16, f16
  }
}

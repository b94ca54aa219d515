module {
  func.func @f0(%arg0: f128) -> f128 {
    %0 = math.ceil %arg0 : f128
    return %0 : f128
  }
  func.func @f1() -> (vector<2x1x2xf16>, vector<2x1x2xf16>, vector<2x1x2xf16>) {
    %cst = arith.constant dense<2.500000e+00> : vector<2x1x2xf16>
    %sin, %cos = math.sincos %cst : vector<2x1x2xf16>
    %0 = math.erf %cos : vector<2x1x2xf16>
    %1 = math.log1p %0 : vector<2x1x2xf16>
    return %1, %sin, %cos : vector<2x1x2xf16>, vector<2x1x2xf16>, vector<2x1x2xf16>
  }
}

module {
  func.func @f0() -> vector<4xf32> {
    %cst = arith.constant dense<[-1.70141204E+38, 5.000000e-01, 5.99999952, -0.000000e+00]> : vector<4xf32>
    %0 = math.asinh %cst : vector<4xf32>
    %1 = math.asin %0 : vector<4xf32>
    %2 = math.atanh %1 : vector<4xf32>
    return %2 : vector<4xf32>
  }
  func.func @f1() -> (f64, f64) {
    %cst = arith.constant -3.000000e+00 : f64
    %0 = math.round %cst : f64
    %1 = math.round %0 : f64
    %2 = math.round %1 : f64
    %3 = math.round %2 : f64
    return %3, %0 : f64, f64
  }
}

module {
  func.func @f0() -> (complex<f64>, complex<f64>) {
    %0 = ub.poison : complex<f64>
    %1 = complex.re %0 : complex<f64>
    %cst = arith.constant 0x7FF0000000000000 : f64
    %2 = complex.create %1, %cst : complex<f64>
    %3 = complex.neg %2 : complex<f64>
    %4 = complex.neg %3 : complex<f64>
    %5 = complex.neg %4 : complex<f64>
    return %3, %5 : complex<f64>, complex<f64>
  }
  func.func @f1(%arg0: vector<1x2xi16>, %arg1: vector<1x2xi16>) -> vector<1x2xi16> {
    %cst = arith.constant dense<7> : vector<1x2xi16>
    %0 = arith.divsi %arg1, %cst : vector<1x2xi16>
    %1 = arith.subi %arg0, %0 : vector<1x2xi16>
    %2 = arith.muli %0, %1 : vector<1x2xi16>
    return %2 : vector<1x2xi16>
  }
  func.func @f2() -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, 1.17549435E-38 : f32] : complex<f32>
    %cst_0 = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %0 = complex.sub %cst, %cst_0 : complex<f32>
    %cst_1 = complex.constant [2.000000e+00 : f32, -1.17549435E-38 : f32] : complex<f32>
    %1 = complex.add %0, %cst_1 : complex<f32>
    %2 = complex.add %1, %0 : complex<f32>
    return %2 : complex<f32>
  }
}

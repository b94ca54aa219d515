module {
  func.func @f2(%arg0: i32, %arg1: vector<2x3xf128>) -> vector<2x3xf128> {
    %cst = arith.constant dense<0.000000e+00> : vector<4x2x3xf128>
    %0 = vector.extract %cst[1] : vector<2x3xf128> from vector<4x2x3xf128>
    %1 = arith.maximumf %arg1, %0 fastmath<ninf> : vector<2x3xf128>
    return %1 : vector<2x3xf128>
  }
}

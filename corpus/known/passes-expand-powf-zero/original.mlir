module {
  func.func @f0(%arg0: f128) -> (f32, f32) {
    %cst = arith.constant 1.401300e-45 : f32
    %0 = math.absf %cst fastmath<fast> : f32
    %1 = arith.truncf %arg0 fastmath<contract> : f128 to f32
    return %0, %1 : f32, f32
  }
  func.func @f1() -> (vector<3xf32>, vector<3xi64>) {
    %cst = arith.constant dense<1.00000012> : vector<3xf32>
    %0 = arith.addf %cst, %cst : vector<3xf32>
    %1 = arith.addf %0, %0 : vector<3xf32>
    %cst_0 = arith.constant dense<[1, 9223372036854775807, 1]> : vector<3xi64>
    %cst_1 = arith.constant dense<[-363546008998698143, 0, 0]> : vector<3xi64>
    %2 = math.ipowi %cst_0, %cst_1 : vector<3xi64>
    %cst_2 = arith.constant dense<[-4294967297, -4294967298, -1]> : vector<3xi64>
    %3 = math.ipowi %cst_2, %cst_1 : vector<3xi64>
    %4 = math.ipowi %3, %2 : vector<3xi64>
    return %1, %4 : vector<3xf32>, vector<3xi64>
  }
  func.func @f2() -> (f32, f32) {
    %cst = arith.constant 1.000000e-01 : f32
    %cst_0 = arith.constant 1.401300e-45 : f32
    %0 = arith.mulf %cst, %cst_0 : f32
    %1 = math.powf %0, %0 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %2 = arith.divf %cst_1, %1 : f32
    return %1, %2 : f32, f32
  }
}

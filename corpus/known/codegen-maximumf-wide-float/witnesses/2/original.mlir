module {
  func.func @f2(%arg0: i32 {llvm.signext}, %arg1: vector<2x3xf80>) -> vector<2x3xf80> {
    %cst = arith.constant dense<0.000000e+00> : vector<4x2x3xf80>
    %cst_0 = arith.constant dense<[[[0.000000e+00, 0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00]], [[0.000000e+00, 0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00]], [[0.000000e+00, 0.000000e+00, 0xFFFF8000000000000000], [0.000000e+00, 0.000000e+00, 0.000000e+00]], [[0.000000e+00, 0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00]]]> : vector<4x2x3xf80>
    %0 = vector.extract %cst_0[2] : vector<2x3xf80> from vector<4x2x3xf80>
    %1 = arith.maximumf %0, %arg1 fastmath<arcp> : vector<2x3xf80>
    return %1 : vector<2x3xf80>
  }
}

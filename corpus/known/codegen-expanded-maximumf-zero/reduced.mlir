func.func @f0(%arg0: i32, %arg1: i32) {
  %0 = arith.ceildivui %arg0, %arg1 : i32
  return
}
func.func @f2(%arg0: i32, %arg1: vector<2x3xf32>) -> vector<2x3xf32> {
  %cst = arith.constant dense<0.000000e+00> : vector<4x2x3xf32>
  %0 = vector.extract %cst[2] : vector<2x3xf32> from vector<4x2x3xf32>
  %1 = arith.maximumf %0, %arg1 : vector<2x3xf32>
  return %1 : vector<2x3xf32>
}

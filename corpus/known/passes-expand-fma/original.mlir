module {
  func.func @f0(%arg0: i3, %arg1: i1, %arg2: f32, %arg3: f32) -> (i3, f32, f32) {
    %c0_i3 = arith.constant 0 : i3
    %0 = arith.shrsi %arg0, %c0_i3 : i3
    %1 = arith.select %arg1, %0, %0 : i3
    %cst = arith.constant -5.000000e-01 : f32
    %cst_0 = arith.constant 1.500000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant 2.500000e+00 : f32
    %2 = math.fma %cst_2, %cst_1, %arg3 : f32
    %3 = arith.select %arg1, %2, %cst_2 : f32
    %4 = math.fma %2, %3, %arg3 : f32
    %cst_3 = arith.constant 2.500000e+00 : f32
    %5 = math.fma %cst_0, %4, %cst_3 : f32
    %6 = math.fma %arg2, %cst, %5 : f32
    %7 = arith.select %arg1, %5, %cst_3 : f32
    return %1, %6, %7 : i3, f32, f32
  }
  func.func @f1(%arg0: i64, %arg1: i64, %arg2: i1) -> i64 {
    %0 = math.ctpop %arg1 : i64
    %1 = math.ctpop %0 : i64
    %2 = math.ctpop %1 : i64
    %3 = arith.select %arg2, %arg0, %2 : i64
    return %3 : i64
  }
}

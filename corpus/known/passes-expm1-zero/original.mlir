module {
  func.func @f0(%arg0: i33, %arg1: f128, %arg2: i1, %arg3: i33) -> (i33, f128, i33, i1) {
    %0 = arith.maxsi %arg0, %arg0 : i33
    %cst = arith.constant 3.000000e+00 : f128
    %1 = math.powf %arg1, %cst : f128
    %2 = arith.minsi %arg2, %arg2 : i1
    %3 = arith.select %2, %1, %1 : f128
    %c4_i32 = arith.constant 4 : i32
    %4 = math.fpowi %3, %c4_i32 : f128, i32
    %5 = arith.maxsi %arg3, %arg3 : i33
    %c3325805172_i33 = arith.constant 3325805172 : i33
    %6 = arith.maxui %c3325805172_i33, %5 : i33
    %false = arith.constant false
    %false_0 = arith.constant false
    %7 = arith.select %2, %false, %false_0 : i1
    %8 = arith.maxui %7, %7 : i1
    %9 = arith.select %8, %arg0, %6 : i33
    %10 = arith.maxsi %9, %5 : i33
    return %0, %4, %10, %8 : i33, f128, i33, i1
  }
  func.func @f1() -> vector<4xf16> {
    %cst = arith.constant dense<[2.500000e+00, 1.000000e+00, -2.500000e+00, 0.000000e+00]> : vector<4xf16>
    %0 = math.log10 %cst : vector<4xf16>
    %1 = math.tanh %0 : vector<4xf16>
    return %1 : vector<4xf16>
  }
  func.func @f2() -> (i8, bf16) {
    %c-1 = arith.constant -1 : index
    %0 = arith.index_castui %c-1 : index to i8
    %c1_i8 = arith.constant 1 : i8
    %1 = arith.divsi %0, %c1_i8 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %2 = arith.divui %1, %c1_i8_0 : i8
    %c37_i8 = arith.constant 37 : i8
    %3 = arith.remsi %2, %c37_i8 : i8
    %cst = arith.constant -0.000000e+00 : bf16
    %4 = math.cbrt %cst : bf16
    %5 = math.expm1 %4 : bf16
    %6 = math.tanh %5 : bf16
    return %3, %6 : i8, bf16
  }
}

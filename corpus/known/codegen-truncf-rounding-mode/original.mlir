module {
  func.func @f0(%arg0: f32, %arg1: f128, %arg2: f80) -> (bf16, f16, f32, f16, f16) {
    %cst = arith.constant 1.000000e+00 : f128
    %0 = arith.truncf %cst : f128 to f80
    %1 = arith.truncf %0 downward : f80 to f64
    %2 = arith.truncf %1 to_nearest_away : f64 to f32
    %3 = arith.truncf %2 to_nearest_even : f32 to bf16
    %4 = arith.truncf %arg0 : f32 to f16
    %5 = arith.truncf %arg1 : f128 to f80
    %6 = arith.truncf %5 : f80 to f32
    %7 = arith.truncf %arg2 : f80 to f32
    %8 = arith.truncf %7 : f32 to f16
    %9 = arith.truncf %1 toward_zero : f64 to f32
    %10 = arith.truncf %9 : f32 to f16
    return %3, %4, %6, %8, %10 : bf16, f16, f32, f16, f16
  }
  func.func @f1(%arg0: bf16, %arg1: bf16, %arg2: index, %arg3: i8) -> (i1, index, bf16) {
    %0 = arith.cmpf oeq, %arg1, %arg0 : bf16
    %c-1 = arith.constant -1 : index
    %1 = index.maxs %c-1, %arg2
    %2 = index.maxs %c-1, %1
    %3 = arith.sitofp %arg3 : i8 to bf16
    return %0, %2, %3 : i1, index, bf16
  }
  func.func @f2() -> (i128, i16) {
    %c-3_i128 = arith.constant -3 : i128
    %0 = math.cttz %c-3_i128 : i128
    %c1_i128 = arith.constant 1 : i128
    %1 = math.cttz %c1_i128 : i128
    %2 = arith.addi %1, %0 : i128
    %c1_i16 = arith.constant 1 : i16
    %c0_i16 = arith.constant 0 : i16
    %3 = math.ipowi %c1_i16, %c0_i16 : i16
    return %2, %3 : i128, i16
  }
}

module {
  func.func @f0(%arg0: bf16, %arg1: i64) -> (bf16, i64, i64) {
    %0 = math.asinh %arg0 : bf16
    %c-1_i64 = arith.constant -1 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %1 = arith.minsi %c-1_i64, %c-9223372036854775808_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %2 = arith.maxui %c0_i64, %arg1 : i64
    %3 = arith.minsi %2, %2 : i64
    return %0, %1, %3 : bf16, i64, i64
  }
}

module {
  func.func @f(%arg0: i64, %arg1: i64) -> i64 {
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = scf.for unsigned %arg2 = %arg0 to %c-9223372036854775807_i64 step %c9223372036854775807_i64 iter_args(%arg3 = %arg1) -> (i64)  : i64 {
      scf.yield %arg2 : i64
    }
    return %0 : i64
  }
}

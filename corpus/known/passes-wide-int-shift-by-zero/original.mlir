module {
  func.func @f0(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.extui %arg0 : i32 to i64
    %1 = arith.extui %arg1 : i32 to i64
    %2 = arith.shli %1, %c32_i64 : i64
    %3 = arith.ori %0, %2 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %4 = arith.andi %3, %c-9223372036854775808_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %5 = arith.shrui %4, %c0_i64 : i64
    %c63_i64 = arith.constant 63 : i64
    %6 = arith.shrui %4, %c63_i64 : i64
    %c6_i64 = arith.constant 6 : i64
    %7 = arith.shrui %6, %c6_i64 : i64
    %8 = arith.andi %7, %c6_i64 : i64
    %9 = arith.andi %7, %c6_i64 : i64
    %10 = arith.shrui %9, %8 : i64
    %11 = arith.shrui %9, %8 : i64
    %12 = arith.andi %10, %11 : i64
    %c64_i64 = arith.constant 64 : i64
    %13 = arith.shrui %12, %c64_i64 : i64
    %c58_i64 = arith.constant 58 : i64
    %14 = arith.shrui %13, %c58_i64 : i64
    %15 = arith.trunci %5 : i64 to i32
    %16 = arith.shrui %5, %c32_i64 : i64
    %17 = arith.trunci %16 : i64 to i32
    %18 = arith.trunci %8 : i64 to i32
    %19 = arith.shrui %8, %c32_i64 : i64
    %20 = arith.trunci %19 : i64 to i32
    %21 = arith.trunci %9 : i64 to i32
    %22 = arith.shrui %9, %c32_i64 : i64
    %23 = arith.trunci %22 : i64 to i32
    %24 = arith.trunci %14 : i64 to i32
    %25 = arith.shrui %14, %c32_i64 : i64
    %26 = arith.trunci %25 : i64 to i32
    %27 = arith.trunci %12 : i64 to i32
    %28 = arith.shrui %12, %c32_i64 : i64
    %29 = arith.trunci %28 : i64 to i32
    return %15, %17, %18, %20, %21, %23, %24, %26, %27, %29 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
  }
}

module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %c32_i32 = arith.constant 32 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.extui %arg1 : i8 to i32
    %2 = arith.cmpi uge, %1, %c32_i32 : i32
    %3 = arith.shrui %0, %1 : i32
    %4 = arith.select %2, %c0_i32, %3 : i32
    %5 = arith.select %2, %c32_i32, %1 : i32
    %6 = arith.subi %c32_i32, %5 : i32
    %7 = arith.shli %c0_i32, %6 : i32
    %8 = arith.cmpi eq, %1, %c0_i32 : i32
    %9 = arith.select %8, %c0_i32, %7 : i32
    %10 = arith.subi %1, %c32_i32 : i32
    %11 = arith.shrui %c0_i32, %10 : i32
    %12 = arith.select %2, %11, %9 : i32
    %13 = arith.ori %4, %12 : i32
    %14 = arith.trunci %13 : i32 to i8
    return %14 : i8
  }
  func.func @five_by_zero() -> i8 {
    %c5_i8 = arith.constant 5 : i8
    return %c5_i8 : i8
  }
}

module {
  func.func @f(%arg0: i8) -> i8 {
    %0 = arith.extui %arg0 : i8 to i64
    %1 = arith.shrui %0, %0 : i64
    %2 = arith.trunci %1 : i64 to i8
    return %2 : i8
  }
}

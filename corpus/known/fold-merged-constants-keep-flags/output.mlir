module {
  func.func @f(%arg0: i32) -> i32 {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = arith.addi %arg0, %c-2147483648_i32 overflow<nsw> : i32
    return %0 : i32
  }
}

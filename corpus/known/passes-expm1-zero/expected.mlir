module {
  func.func @f() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    return %cst : f32
  }
  func.func @main() -> i32 {
    %sign = arith.constant -2147483648 : i32
    return %sign : i32
  }
}

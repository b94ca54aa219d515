module {
  func.func @f() -> f32 {
    %cst = arith.constant -9.9034872 : f32
    return %cst : f32
  }
}


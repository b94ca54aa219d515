module {
  func.func @f(%arg0: bf16) -> bf16 {
    return %arg0 : bf16
  }
}

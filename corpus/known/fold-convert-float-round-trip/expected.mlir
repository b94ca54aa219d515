module {
  func.func @f(%arg0: bf16) -> bf16 {
    %0 = fir.convert %arg0 : (bf16) -> f16
    %1 = fir.convert %0 : (f16) -> bf16
    return %1 : bf16
  }
}

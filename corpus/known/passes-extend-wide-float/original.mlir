module {
  func.func @f(%arg0: f80) -> (i1, i1) {
    %0 = math.isnormal %arg0 : f80
    %1 = math.isnormal %arg0 {fastmath = #arith.fastmath<contract>} : f80
    return %1, %0 : i1, i1
  }
}

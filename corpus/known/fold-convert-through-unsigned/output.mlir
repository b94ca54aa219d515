module {
  func.func @f(%arg0: i8) -> index {
    %0 = fir.convert %arg0 : (i8) -> index
    return %0 : index
  }
}

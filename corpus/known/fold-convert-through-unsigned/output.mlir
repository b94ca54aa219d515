module {
  func.func @f1(%arg0: i8) -> index {
    %0 = fir.convert %arg0 : (i8) -> index
    return %0 : index
  }
}

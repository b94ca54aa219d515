module {
  func.func @f(%arg0: i8) -> index {
    %0 = fir.convert %arg0 : (i8) -> ui8
    %1 = fir.convert %0 : (ui8) -> index
    return %1 : index
  }
}

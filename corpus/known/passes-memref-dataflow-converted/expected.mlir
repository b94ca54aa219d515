module {
  func.func @f(%arg0: i8) -> i8 {
    %0 = fir.alloca i8
    %1 = fir.convert %0 : (!fir.ref<i8>) -> !fir.ref<i8>
    fir.store %arg0 to %0 : !fir.ref<i8>
    %2 = fir.load %1 : !fir.ref<i8>
    return %2 : i8
  }
}

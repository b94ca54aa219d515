module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = fir.alloca i8
    %1 = fir.shape %arg0 : (i8) -> !fir.shape<1>
    fir.store %arg1 to %0 : !fir.ref<i8>
    %2 = fir.convert %0 : (!fir.ref<i8>) -> !fir.ref<i8>
    %3 = fir.load %2 : !fir.ref<i8>
    return %3 : i8
  }
}

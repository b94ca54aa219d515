module {
  func.func @f(%arg0: i8) {
    %0 = fir.alloca i8
    fir.store %arg0 to %0 : !fir.ref<i8>
    return
  }
}

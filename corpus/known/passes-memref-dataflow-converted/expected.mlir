module {
  func.func @f(%arg0: i32) -> i32 {
    %0 = fir.alloca i32
    %1 = fir.convert %0 : (!fir.ref<i32>) -> !fir.ptr<i32>
    fir.store %arg0 to %0 : !fir.ref<i32>
    %2 = fir.load %1 : !fir.ptr<i32>
    return %2 : i32
  }
}

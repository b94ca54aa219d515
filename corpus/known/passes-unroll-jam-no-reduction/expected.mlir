module {
  func.func @f(%arg0: i8, %arg1: i8) {
    %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i8) {
      func.call @use(%arg3) : (i8) -> ()
      affine.yield %arg1 : i8
    }
    return
  }
  func.func private @use(i8)
}

module {
  func.func @f(%arg0: i8, %arg1: i8) {
    affine.for %arg2 = 0 to 0 {
      %0 = arith.ceildivui %arg0, %arg1 : i8
    }
    return
  }
}

module {
  func.func @f() {
    affine.for %arg0 = -3 to -3 {
      %c0_i8 = arith.constant 0 : i8
    }
    return
  }
}

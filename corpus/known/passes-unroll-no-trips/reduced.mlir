func.func @f() {
  affine.for %i = 0 to 0 {
    %c0 = arith.constant 0 : i8
  }
  return
}

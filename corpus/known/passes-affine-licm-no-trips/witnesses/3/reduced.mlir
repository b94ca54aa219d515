func.func @f(%x: i8, %y: i8) {
  affine.for %i = 0 to 0 {
    %0 = arith.ceildivui %x, %y : i8
  }
  return
}

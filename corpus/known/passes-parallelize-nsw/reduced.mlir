func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to 2 iter_args(%sum = %init) -> (i8) {
    %1 = arith.addi %sum, %x overflow<nsw> : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}

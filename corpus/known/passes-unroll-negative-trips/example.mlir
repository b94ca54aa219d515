func.func @f(%n: index) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0 = affine.for %i = 0 to %n iter_args(%count = %c0) -> (i8) {
    %1 = arith.addi %count, %c1 : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}

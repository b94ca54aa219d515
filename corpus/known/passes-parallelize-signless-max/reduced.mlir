func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %init) -> (i8) {
    %1 = arith.maxsi %a, %x : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}

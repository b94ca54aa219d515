func.func @f(%n: index, %x: i32, %y: i32) -> i32 {
  %r = affine.for %i = 0 to %n iter_args(%last = %x) -> i32 {
    %q = arith.divui %x, %y : i32
    affine.yield %q : i32
  }
  return %r : i32
}

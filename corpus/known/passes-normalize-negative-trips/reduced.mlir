func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to min affine_map<() -> (1, -1)>() iter_args(%a = %init) -> (i8) {
    affine.yield %x : i8
  }
  return %0 : i8
}

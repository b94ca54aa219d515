func.func @f(%init: index) -> index {
  %0 = affine.for %i = 0 to 4 iter_args(%last = %init) -> (index) {
    %unused = arith.constant 0 : index
    affine.yield %i : index
  }
  return %0 : index
}

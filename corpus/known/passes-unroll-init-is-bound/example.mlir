func.func @f(%n: index) -> index {
  %0 = affine.for %i = 0 to %n iter_args(%sum = %n) -> (index) {
    %1 = arith.addi %sum, %i : index
    affine.yield %1 : index
  }
  return %0 : index
}

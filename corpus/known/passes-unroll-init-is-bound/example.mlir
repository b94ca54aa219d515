func.func @f() {
  affine.for %i = 0 to 8 {
    %0 = affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) iter_args(%sum = %i) -> (index) {
      %1 = arith.addi %sum, %j : index
      affine.yield %1 : index
    }
  }
  return
}

func.func @f() {
  affine.for %i = 0 to 4 {
    %0 = affine.for %j = 0 to 4 iter_args(%x = %i) -> (index) {
      affine.yield %x : index
    }
  }
  return
}

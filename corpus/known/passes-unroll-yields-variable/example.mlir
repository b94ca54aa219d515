func.func @f(%m: memref<index>, %init: index) -> index {
  %0 = affine.for %i = 0 to 2 iter_args(%previous = %init) -> (index) {
    affine.store %previous, %m[] : memref<index>
    affine.yield %i : index
  }
  return %0 : index
}

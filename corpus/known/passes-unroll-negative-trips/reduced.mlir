func.func @f(%m: memref<i8>, %v: i8, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %v, %m[] : memref<i8>
  }
  return
}

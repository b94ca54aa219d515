func.func @f(%m: memref<i8>, %x: i8, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[] : memref<i8>
  }
  return
}

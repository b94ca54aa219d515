func.func @f(%m: memref<i8>, %x: i8) {
  affine.for %i = 0 to 0 {
    affine.store %x, %m[] : memref<i8>
  }
  return
}

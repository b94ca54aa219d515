func.func @f(%m: memref<1xi8>, %x: i8) {
  affine.for %i = 0 to 0 {
    affine.store %x, %m[0] : memref<1xi8>
  }
  return
}

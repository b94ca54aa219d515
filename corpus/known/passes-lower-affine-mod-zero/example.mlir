func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    affine.store %x, %m[%i mod 0] : memref<4xi8>
  }
  return
}

func.func @f(%m: memref<4xi8>, %out: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 2 {
    affine.store %x, %m[2 * %i] : memref<4xi8>
  }
  affine.for %j = 0 to 4 {
    %0 = affine.load %m[%j] : memref<4xi8>
    affine.store %0, %out[%j] : memref<4xi8>
  }
  return
}

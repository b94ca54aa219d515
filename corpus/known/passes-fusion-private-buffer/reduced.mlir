func.func @f(%m: memref<2x2xi8>, %x: i8) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[0, %i] : memref<2x2xi8>
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %0 = affine.load %m[%i, %j] : memref<2x2xi8>
    }
  }
  return
}

func.func @f(%m: memref<3x4xi8>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %0 = affine.load %m[%i, %j + 1] : memref<3x4xi8>
      affine.store %0, %m[%i + 1, %j] : memref<3x4xi8>
    }
  }
  return
}

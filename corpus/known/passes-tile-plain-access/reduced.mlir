func.func @f(%m: memref<3x8xi8>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %k = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%j)
      %0 = memref.load %m[%i, %k] : memref<3x8xi8>
      affine.store %0, %m[%i + 1, %j] : memref<3x8xi8>
    }
  }
  return
}

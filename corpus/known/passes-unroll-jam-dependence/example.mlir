func.func @f(%m: memref<3xindex>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      affine.store %i, %m[%i + %j] : memref<3xindex>
    }
  }
  return
}

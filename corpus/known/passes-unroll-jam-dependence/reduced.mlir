func.func @f(%m: memref<5xindex>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 2 {
      affine.store %i, %m[%i + %j] : memref<5xindex>
    }
  }
  return
}

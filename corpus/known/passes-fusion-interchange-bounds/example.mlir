func.func @f(%m: memref<8xi8>, %v: i8) {
  affine.for %k = 0 to 8 {
  }
  affine.for %i = 0 to 8 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to 8 {
      affine.store %v, %m[%j] : memref<8xi8>
    }
  }
  return
}

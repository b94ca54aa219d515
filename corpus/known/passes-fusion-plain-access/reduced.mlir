func.func @f(%m: memref<4xi8>, %a: i8, %b: i8) {
  affine.for %i = 0 to 4 {
    affine.store %a, %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %k = affine.apply affine_map<(d0) -> (3 - d0)>(%i)
    memref.store %b, %m[%k] : memref<4xi8>
  }
  return
}

func.func @f(%m: memref<3xi8>, %x: i8) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %0 = affine.load %m[2] : memref<3xi8>
      %1 = arith.addi %0, %x : i8
      affine.store %1, %m[%j] : memref<3xi8>
    }
  }
  return
}

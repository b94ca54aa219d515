func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 4 {
      %0 = affine.load %m[%j mod 2 + 2] : memref<4xi8>
      %1 = arith.addi %0, %x : i8
      affine.store %1, %m[%j] : memref<4xi8>
    }
  }
  return
}

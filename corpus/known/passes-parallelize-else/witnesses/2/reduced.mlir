func.func @f(%m: memref<3xi8>) {
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      affine.if affine_set<(d0) : (d0 == 0)>(%j) {
      } else {
        %0 = affine.load %m[3 - %j] : memref<3xi8>
        %1 = arith.addi %0, %0 : i8
        affine.store %1, %m[%j] : memref<3xi8>
      }
    }
  }
  return
}

module {
  func.func @f(%arg0: memref<3xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 3 {
        %0 = affine.load %arg0[2] : memref<3xi8>
        %1 = arith.addi %0, %arg1 : i8
        affine.store %1, %arg0[%arg3] : memref<3xi8>
      }
    }
    return
  }
}

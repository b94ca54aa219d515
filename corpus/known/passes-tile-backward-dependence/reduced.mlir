module {
  func.func @f(%arg0: memref<8x9xi8>, %arg1: i8, %arg2: index) {
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = -2 to 2 {
        %0 = affine.load %arg0[%arg4 mod 2 + 2, %arg2] : memref<8x9xi8>
        %1 = arith.addi %arg1, %0 : i8
        affine.store %1, %arg0[%arg4 + 2, %arg2] : memref<8x9xi8>
      }
    }
    return
  }
}

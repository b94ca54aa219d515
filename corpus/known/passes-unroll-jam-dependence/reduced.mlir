module {
  func.func @f(%arg0: memref<8xi8>) {
    affine.for %arg1 = 0 to 8 {
      affine.for %arg2 = -2 to 4 {
        %0 = affine.load %arg0[%arg1] : memref<8xi8>
        %1 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
        %2 = arith.xori %0, %1 : i8
        affine.store %2, %arg0[%arg2 + 2] : memref<8xi8>
      }
    }
    return
  }
}

module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi8>
      %1 = arith.addi %0, %arg1 : i8
      affine.store %1, %arg0[%arg2] : memref<4xi8>
    }
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[%arg2] : memref<4xi8>
      %1 = arith.muli %0, %0 : i8
      affine.store %1, %arg0[%arg2] : memref<4xi8>
    }
    return
  }
}

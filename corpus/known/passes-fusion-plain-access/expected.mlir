module {
  func.func @f(%arg0: memref<2xi8>, %arg1: i8) {
    %c1 = arith.constant 1 : index
    affine.for %arg2 = 0 to 2 {
      affine.store %arg1, %arg0[%arg2] : memref<2xi8>
    }
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[%arg2] : memref<2xi8>
      %1 = arith.addi %0, %0 : i8
      memref.store %1, %arg0[%c1] : memref<2xi8>
    }
    return
  }
}

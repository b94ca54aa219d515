module {
  func.func @f(%arg0: memref<2x2xi8>, %arg1: i8) {
    %alloc = memref.alloc() : memref<1x1xi8>
    %c0 = arith.constant 0 : index
    affine.for %arg2 = 0 to 1 {
      affine.store %arg1, %arg0[0, %arg2] : memref<2x2xi8>
    }
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        affine.store %arg1, %alloc[0, 0] : memref<1x1xi8>
        %0 = affine.load %alloc[%arg2, %arg3] : memref<1x1xi8>
      }
    }
    return
  }
}

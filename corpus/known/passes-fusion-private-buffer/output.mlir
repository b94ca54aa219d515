module {
  func.func @f(%arg0: memref<5x5xi8>, %arg1: index, %arg2: i8) {
    %alloc = memref.alloc() : memref<1x1xi8>
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 1 to 2 {
      affine.store %arg2, %arg0[%arg1, %arg3] : memref<5x5xi8>
    }
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = 0 to 3 {
        affine.store %arg2, %alloc[0, 0] : memref<1x1xi8>
        %0 = affine.load %alloc[%arg3 - symbol(%arg1), %arg4 - 1] : memref<1x1xi8>
      }
    }
    return
  }
}

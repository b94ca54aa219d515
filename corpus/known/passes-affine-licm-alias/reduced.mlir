module {
  func.func @f(%arg0: memref<5x7xi8>, %arg1: index, %arg2: i1) {
    %0 = arith.select %arg2, %arg0, %arg0 : memref<5x7xi8>
    affine.for %arg3 = 0 to 5 {
      affine.for %arg4 = 0 to 3 {
        %1 = affine.load %0[(%arg1 * 3 + 1) mod 5, %arg4 mod 3 + 2] : memref<5x7xi8>
        affine.store %1, %arg0[%arg1 mod 5, %arg4] : memref<5x7xi8>
      }
    }
    return
  }
}

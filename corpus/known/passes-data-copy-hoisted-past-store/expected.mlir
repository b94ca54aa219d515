module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 4 step 2 {
      %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1) -> (i8) {
        %1 = affine.load %arg0[%arg3] : memref<4xi8>
        %2 = arith.addi %arg4, %1 : i8
        affine.yield %2 : i8
      }
      affine.store %0, %arg0[%arg2] : memref<4xi8>
    }
    return
  }
}

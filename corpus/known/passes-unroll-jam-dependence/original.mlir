module {
  func.func @f0(%arg0: index, %arg1: memref<8xi32> {llvm.noalias}, %arg2: memref<8xi32> {llvm.noalias}) {
    affine.for %arg3 = 0 to 8 {
      affine.for %arg4 = 0 to 8 {
        affine.for %arg5 = -2 to 4 {
          %0 = affine.load %arg2[%arg4] : memref<8xi32>
          %1 = affine.load %arg2[%arg5 + 2] : memref<8xi32>
          %2 = arith.xori %0, %1 : i32
          affine.store %2, %arg2[%arg5 + 2] : memref<8xi32>
        }
      }
    }
    return
  }
}

module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: memref<6x6xi64> {llvm.noalias}, %arg3: memref<i64> {llvm.noalias}, %arg4: memref<8x7xi64> {llvm.noalias}, %arg5: i64) {
    %0 = affine.for %arg6 = -2 to 3 step 2 iter_args(%arg7 = %arg5) -> (i64) {
      %1 = affine.load %arg4[-%arg6 + 5, (%arg6 * 2 + 2) mod 7] : memref<8x7xi64>
      %2 = affine.load %arg4[%arg6 + 2, %arg6 + 2] : memref<8x7xi64>
      %3 = arith.addi %1, %2 : i64
      %4 = arith.muli %arg7, %3 : i64
      affine.yield %4 : i64
    }
    affine.store %0, %arg4[3, 2] : memref<8x7xi64>
    return
  }
}

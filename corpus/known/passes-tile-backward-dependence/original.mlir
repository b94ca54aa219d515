#map = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f0(%arg0: index, %arg1: memref<8x9xi32> {llvm.noalias}, %arg2: memref<8x8xi32> {llvm.noalias}, %arg3: memref<8x9xi32> {llvm.noalias}) -> i32 {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = arith.index_cast %1 : index to i32
    affine.store %2, %arg3[5, 3] : memref<8x9xi32>
    affine.for %arg4 = 0 to 8 {
      affine.for %arg5 = -2 to 2 {
        %6 = affine.load %arg3[5, 3] : memref<8x9xi32>
        affine.store %6, %arg1[3, 2] : memref<8x9xi32>
        affine.store %6, %arg1[%arg4 mod 2, -%arg5 + 6] : memref<8x9xi32>
      }
    }
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = -2 to 2 {
        affine.for %arg6 = 1 to 4 {
          %6 = affine.apply #map(%arg5, %arg6)
          %7 = arith.index_cast %6 : index to i32
          affine.store %7, %arg1[%arg5 + 2, symbol(%1) + 2] : memref<8x9xi32>
          %8 = affine.load %arg2[%arg5 + 2, %arg6 + 2] : memref<8x8xi32>
          %9 = arith.addi %8, %8 : i32
          %10 = affine.load %arg1[%arg5 mod 2 + 2, %arg6 - 1] : memref<8x9xi32>
          %11 = arith.muli %9, %10 : i32
          %12 = affine.load %arg1[-%arg6 + symbol(%1) + 4, %arg6 floordiv 3] : memref<8x9xi32>
          %13 = arith.xori %11, %12 : i32
          affine.store %13, %arg1[-%arg6 + symbol(%1) + 4, %arg6 floordiv 3] : memref<8x9xi32>
        }
      }
    }
    %3 = affine.load %arg1[3, 4] : memref<8x9xi32>
    %4 = affine.load %arg2[symbol(%1) + 1, 7] : memref<8x8xi32>
    %5 = arith.xori %3, %4 : i32
    return %5 : i32
  }
}

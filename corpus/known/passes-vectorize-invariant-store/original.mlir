#map = affine_map<()[s0] -> (s0, 1)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: memref<4xi32> {llvm.noalias}, %arg3: memref<4xi32> {llvm.noalias}, %arg4: memref<4xi32> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = arith.andi %arg1, %c7 : index
    %3 = arith.addi %2, %c-1 : index
    affine.for %arg5 = 2 to 2 {
      %c-1_i32 = arith.constant -1 : i32
      %10 = affine.for %arg6 = 0 to 4 iter_args(%arg7 = %c-1_i32) -> (i32) {
        %15 = affine.load %arg4[%arg6 floordiv 2] : memref<4xi32>
        %16 = affine.load %arg4[%arg6 floordiv 2] : memref<4xi32>
        %17 = arith.muli %15, %16 : i32
        %18 = arith.addi %arg7, %17 : i32
        affine.yield %18 : i32
      }
      affine.store %10, %arg2[%arg5] : memref<4xi32>
      %11 = arith.minsi %3, %c0 : index
      %12 = arith.index_cast %11 : index to i32
      %13 = affine.load %arg4[3] : memref<4xi32>
      %14 = arith.subi %12, %13 : i32
      affine.store %14, %arg4[3] : memref<4xi32>
    }
    %4 = affine.load %arg2[2] : memref<4xi32>
    %5 = affine.min #map()[%1]
    %6 = arith.index_cast %5 : index to i32
    %7 = arith.addi %4, %6 : i32
    %8 = affine.load %arg4[symbol(%3) mod 4] : memref<4xi32>
    %9 = arith.subi %7, %8 : i32
    affine.store %9, %arg4[(symbol(%3) - 1) mod 4] : memref<4xi32>
    affine.for %arg5 = 2 to 2 {
      affine.for %arg6 = 0 to 4 {
        %10 = affine.load %arg4[%arg6 floordiv 3 + 1] : memref<4xi32>
        %11 = affine.load %arg4[%arg6 floordiv 2] : memref<4xi32>
        %12 = arith.muli %10, %11 : i32
        %13 = affine.load %arg4[%arg6] : memref<4xi32>
        %14 = arith.addi %12, %13 : i32
        %15 = affine.load %arg2[%arg5 + %arg6 - 2] : memref<4xi32>
        %16 = arith.subi %14, %15 : i32
        affine.store %16, %arg2[%arg5 + %arg6 - 2] : memref<4xi32>
        %17 = affine.load %arg4[%arg6] : memref<4xi32>
        affine.store %17, %arg4[%arg6] : memref<4xi32>
      }
    }
    return
  }
}

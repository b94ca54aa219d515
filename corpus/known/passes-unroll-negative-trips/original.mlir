#map = affine_map<(d0) -> (d0 floordiv 3)>
module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<5x5xi32> {llvm.noalias}, %arg3: memref<5xi32> {llvm.noalias}, %arg4: memref<3x3xi32> {llvm.noalias}, %arg5: i32) -> i32 {
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg0, %c7 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = arith.index_cast %arg1 : i8 to index
    %alloca = memref.alloca() : memref<3x3xi32>
    %3 = affine.load %arg3[1] : memref<5xi32>
    affine.for %arg6 = 0 to 3 {
      affine.for %arg7 = 0 to 3 {
        %8 = affine.load %arg3[%arg7 + 1] : memref<5xi32>
        %9 = arith.xori %3, %8 : i32
        %10 = affine.load %arg4[%arg6, -%arg7 + 2] : memref<3x3xi32>
        %11 = arith.muli %9, %10 : i32
        affine.store %11, %alloca[%arg6, %arg7] : memref<3x3xi32>
      }
    }
    %c-1704924467_i32 = arith.constant -1704924467 : i32
    %4 = arith.ori %arg5, %c-1704924467_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %5 = arith.xori %4, %c-1_i32 : i32
    %c-1_i32_0 = arith.constant -1 : i32
    %6 = arith.xori %5, %c-1_i32_0 : i32
    affine.for %arg6 = 0 to 3 {
      %8 = affine.apply #map(%arg6)
      %9 = arith.index_cast %8 : index to i32
      affine.for %arg7 = 0 to %1 {
        %10 = affine.load %alloca[%arg6, (%arg7 - 1) mod 3] : memref<3x3xi32>
        %11 = arith.subi %9, %10 : i32
        affine.store %11, %arg2[0, (%arg6 + %arg7) mod 5] : memref<5x5xi32>
        %12 = affine.load %arg2[%arg6 + 1, %arg7 mod 5] : memref<5x5xi32>
        %13 = arith.muli %12, %6 : i32
        affine.store %13, %arg2[(%arg6 + %arg7 + 1) mod 5, (-%arg7 + symbol(%2) - 1) mod 5] : memref<5x5xi32>
      }
    }
    %7 = arith.index_cast %c2 : index to i32
    return %7 : i32
  }
}

#set = affine_set<(d0) : (d0 - 1 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<4xf32> {llvm.noalias}, %arg3: memref<3xf32> {llvm.noalias}, %arg4: memref<3xf32> {llvm.noalias}) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c1 : index
    %2 = arith.index_cast %arg1 : i8 to index
    %alloc = memref.alloc(%c3) : memref<?xf32>
    affine.parallel (%arg5) = (0) to (3) {
      %4 = arith.index_cast %arg5 : index to i32
      %5 = arith.sitofp %4 : i32 to f32
      %6 = affine.load %arg3[0] : memref<3xf32>
      %7 = arith.addf %5, %6 : f32
      affine.store %7, %alloc[%arg5] : memref<?xf32>
    }
    %cst = arith.constant 0xFF800000 : f32
    %3 = affine.for %arg5 = 0 to %1 iter_args(%arg6 = %cst) -> (f32) {
      %4 = arith.index_cast %arg5 : index to i32
      %5 = arith.sitofp %4 : i32 to f32
      %6 = arith.addf %arg6, %5 : f32
      affine.yield %6 : f32
    }
    affine.store %3, %alloc[0] : memref<?xf32>
    affine.parallel (%arg5) = (1) to (2) {
      affine.if #set(%arg5) {
        affine.for %arg6 = 0 to 3 step 2 {
          affine.for %arg7 = -2 to -1 {
            %11 = affine.load %arg3[%arg7 + 2] : memref<3xf32>
            affine.store %11, %alloc[-%arg7] : memref<?xf32>
          }
          %6 = affine.load %arg2[symbol(%1) - 1] : memref<4xf32>
          %7 = affine.load %alloc[%arg6] : memref<?xf32>
          %8 = arith.addf %6, %7 : f32
          %9 = affine.load %alloc[%arg6] : memref<?xf32>
          %10 = arith.addf %8, %9 : f32
          affine.store %10, %alloc[%arg6] : memref<?xf32>
        }
      } else {
        %6 = affine.load %arg4[symbol(%2) mod 3] : memref<3xf32>
        %7 = affine.load %alloc[1] : memref<?xf32>
        %8 = arith.addf %6, %7 : f32
        %9 = arith.addf %8, %7 : f32
        %10 = affine.load %arg2[symbol(%2) mod 4] : memref<4xf32>
        %11 = arith.mulf %9, %10 : f32
        affine.store %11, %arg2[symbol(%2) mod 4] : memref<4xf32>
      }
      %cst_0 = arith.constant 1.000000e+00 : f32
      %4 = affine.load %alloc[symbol(%1) mod 3] : memref<?xf32>
      %5 = arith.addf %cst_0, %4 : f32
      affine.store %5, %arg2[2] : memref<4xf32>
    }
    memref.dealloc %alloc : memref<?xf32>
    return
  }
}

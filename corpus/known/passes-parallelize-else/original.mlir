#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: memref<4x4xf32> {llvm.noalias}, %arg3: memref<f32> {llvm.noalias}, %arg4: f32) {
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 step 2 {
        %0 = affine.load %arg3[] : memref<f32>
        %1 = affine.load %arg2[%arg5, 3] : memref<4x4xf32>
        %2 = arith.addf %0, %1 : f32
        affine.store %2, %arg2[%arg5, 3] : memref<4x4xf32>
        affine.if #set(%arg5) {
          %3 = affine.load %arg3[] : memref<f32>
          %4 = arith.addf %3, %arg4 : f32
          %5 = affine.load %arg2[%arg5, %arg6] : memref<4x4xf32>
          %6 = arith.subf %4, %5 : f32
          %7 = affine.load %arg2[%arg5, %arg6] : memref<4x4xf32>
          %8 = arith.mulf %6, %7 : f32
          affine.store %8, %arg2[%arg5, %arg6] : memref<4x4xf32>
        } else {
          %3 = arith.subf %0, %arg4 : f32
          %4 = affine.load %arg2[%arg6 mod 3, %arg6] : memref<4x4xf32>
          %5 = arith.addf %3, %4 : f32
          affine.store %5, %arg2[%arg6 mod 3, %arg6] : memref<4x4xf32>
        }
      }
    }
    return
  }
}

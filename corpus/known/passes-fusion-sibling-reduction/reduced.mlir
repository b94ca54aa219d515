module {
  func.func @f(%arg0: memref<8xf32>, %arg1: memref<8xf32> {llvm.noalias}, %arg2: f32, %arg3: f32, %arg4: f32) {
    affine.for %arg5 = 0 to 8 {
      %1 = affine.load %arg1[%arg5] : memref<8xf32>
      affine.store %arg4, %arg0[3] : memref<8xf32>
    }
    %0 = affine.for %arg5 = 0 to 8 iter_args(%arg6 = %arg2) -> (f32) {
      %1 = affine.load %arg1[%arg5] : memref<8xf32>
      %2 = arith.addf %arg6, %arg3 : f32
      affine.yield %2 : f32
    }
    return
  }
}

module {
  func.func @f(%arg0: memref<8xf32>, %arg1: memref<8xf32> {llvm.noalias}, %arg2: f32, %arg3: f32, %arg4: f32, %arg5: memref<8xf32>, %arg6: f32, %arg7: memref<8xf32>, %arg8: f32) -> f32 {
    affine.for %arg9 = 0 to 8 {
      %1 = affine.load %arg1[%arg9] : memref<8xf32>
      affine.for %arg10 = 0 to 8 {
        %4 = affine.load %arg0[%arg10] : memref<8xf32>
        func.call @use(%4) : (f32) -> ()
        affine.store %arg6, %arg5[3] : memref<8xf32>
      }
      %2 = affine.for %arg10 = 0 to 8 iter_args(%arg11 = %1) -> (f32) {
        %4 = affine.load %arg0[%arg10] : memref<8xf32>
        func.call @use(%4) : (f32) -> ()
        %5 = arith.addf %arg11, %1 fastmath<arcp> : f32
        affine.yield %5 : f32
      }
      func.call @use(%2) : (f32) -> ()
      affine.store %arg4, %arg0[3] : memref<8xf32>
      affine.for %arg10 = 0 to 8 {
        %4 = affine.load %arg5[%arg10] : memref<8xf32>
        func.call @use(%4) : (f32) -> ()
        affine.store %arg8, %arg7[3] : memref<8xf32>
      }
      %3 = affine.for %arg10 = 0 to 8 iter_args(%arg11 = %1) -> (f32) {
        %4 = affine.load %arg5[%arg10] : memref<8xf32>
        func.call @use(%4) : (f32) -> ()
        %5 = arith.addf %arg11, %arg2 : f32
        affine.yield %5 : f32
      }
      func.call @use(%3) : (f32) -> ()
    }
    %0 = affine.for %arg9 = 0 to 8 iter_args(%arg10 = %arg2) -> (f32) {
      %1 = affine.load %arg1[%arg9] : memref<8xf32>
      func.call @use(%1) : (f32) -> ()
      %2 = arith.addf %arg10, %arg3 : f32
      affine.yield %2 : f32
    }
    return %0 : f32
  }
  func.func private @use(f32)
}

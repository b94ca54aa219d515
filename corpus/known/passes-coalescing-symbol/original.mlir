#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0)[s0] -> (-d0 + s0)>
module {
  func.func @f0(%arg0: i8, %arg1: memref<10xf32> {llvm.noalias}, %arg2: memref<10xf32> {llvm.noalias}, %arg3: f32, %arg4: i1, %arg5: f32, %arg6: f32, %arg7: i1) {
    %0 = arith.index_cast %arg0 : i8 to index
    affine.for %arg8 = max #map()[%0] to 8 {
      affine.for %arg9 = 0 to #map1(%arg8) {
        affine.for %arg10 = 0 to 8 {
          %1 = affine.load %arg1[%arg10] : memref<10xf32>
          %c2 = arith.constant 2 : index
          %2 = arith.muli %arg10, %c2 overflow<nsw> : index
          %3 = arith.index_cast %2 : index to i32
          %4 = arith.sitofp %3 : i32 to f32
          %5 = arith.addf %1, %4 : f32
          %6 = affine.load %arg1[%arg10] : memref<10xf32>
          %7 = arith.mulf %5, %6 : f32
          affine.store %7, %arg1[%arg10] : memref<10xf32>
          %8 = affine.load %arg1[%arg10] : memref<10xf32>
          %9 = arith.subf %1, %8 : f32
          %10 = affine.load %arg1[%arg10] : memref<10xf32>
          %11 = arith.mulf %9, %10 : f32
          affine.store %11, %arg1[%arg10] : memref<10xf32>
        }
      }
    }
    affine.for %arg8 = max #map()[%0] to 8 {
      affine.for %arg9 = 0 to 8 {
        %cst = arith.constant 1.000000e+00 : f32
        %1 = arith.select %arg4, %cst, %arg3 : f32
        %2 = arith.select %arg4, %1, %arg5 : f32
        %3 = arith.select %arg7, %2, %arg6 : f32
        %4 = affine.apply #map2(%arg8)[%0]
        %5 = arith.index_cast %4 : index to i32
        %6 = arith.sitofp %5 : i32 to f32
        %7 = arith.subf %3, %6 : f32
        %8 = affine.load %arg2[%arg9 + 1] : memref<10xf32>
        %9 = arith.mulf %7, %8 : f32
        affine.store %9, %arg2[%arg9 + 1] : memref<10xf32>
        %10 = affine.load %arg2[(%arg8 + %arg9 - 1) mod 10] : memref<10xf32>
        affine.store %10, %arg1[%arg9] : memref<10xf32>
      }
    }
    return
  }
}

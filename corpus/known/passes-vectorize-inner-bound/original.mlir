#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (4, d0 + 3)>
#map2 = affine_map<(d0) -> (d0, d0 mod 2)>
#map3 = affine_map<(d0) -> (4, d0 + 1)>
#map4 = affine_map<()[s0] -> (s0, 3)>
module {
  func.func @f0(%arg0: index, %arg1: memref<6xf32> {llvm.noalias}, %arg2: memref<5xf32> {llvm.noalias}, %arg3: memref<5x4xf32> {llvm.noalias}) -> f32 {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c1 : index
    affine.for %arg4 = 0 to %1 step 2 {
      affine.for %arg5 = 0 to 4 {
        affine.for %arg6 = #map(%arg5) to min #map1(%arg5) {
          %alloc = memref.alloc() : memref<f32>
          %9 = affine.load %arg2[%arg6] : memref<5xf32>
          %10 = affine.load %arg1[%arg6 + 2] : memref<6xf32>
          %11 = arith.addf %9, %10 : f32
          %12 = arith.subf %11, %9 : f32
          affine.store %12, %alloc[] : memref<f32>
        }
      }
    }
    affine.for %arg4 = 0 to %1 step 2 {
      %9 = affine.load %arg3[%arg4, %arg4] : memref<5x4xf32>
      %10 = affine.min #map2(%arg4)
      %11 = arith.index_cast %10 : index to i32
      %12 = arith.sitofp %11 : i32 to f32
      %13 = arith.subf %9, %12 : f32
      %14 = affine.load %arg1[(%arg4 + symbol(%1) - 1) mod 6] : memref<6xf32>
      %15 = arith.mulf %13, %14 : f32
      affine.store %15, %arg1[%arg4] : memref<6xf32>
    }
    affine.for %arg4 = 0 to %1 step 2 {
      affine.for %arg5 = #map(%arg4) to min #map3(%arg4) {
        %9 = affine.load %arg1[%arg5 + 2] : memref<6xf32>
        %10 = arith.mulf %9, %9 : f32
        affine.store %10, %arg3[%arg4 floordiv 3, -%arg5 + 3] : memref<5x4xf32>
      }
    }
    %2 = affine.max #map4()[%1]
    %3 = arith.index_cast %2 : index to i32
    %4 = arith.sitofp %3 : i32 to f32
    %5 = affine.load %arg3[2, 2] : memref<5x4xf32>
    %6 = arith.mulf %4, %5 : f32
    %7 = affine.load %arg2[symbol(%1)] : memref<5xf32>
    %8 = arith.subf %6, %7 : f32
    return %8 : f32
  }
}

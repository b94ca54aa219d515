#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0) -> ((-d0 + 6) ceildiv 3)>
#map2 = affine_map<(d0, d1) -> (d0 + d1 * 3)>
#map3 = affine_map<(d0) -> (d0 * 3)>
module {
  func.func @f0(%arg0: i8, %arg1: memref<6xi32> {llvm.noalias}, %arg2: i32) -> i32 {
    %0 = arith.index_cast %arg0 : i8 to index
    affine.for %arg3 = max #map()[%0] to 6 {
      affine.for %arg4 = 0 to #map1(%arg3) {
        %2 = affine.apply #map2(%arg3, %arg4)
        %3 = affine.load %arg1[(%arg3 * 3 - 1) mod 6] : memref<6xi32>
        %c8_i32 = arith.constant 8 : i32
        %low, %high = arith.mului_extended %c8_i32, %arg2 : i32
        %4 = arith.xori %3, %high : i32
        %5 = arith.xori %4, %arg2 : i32
        affine.store %5, %arg1[%2] : memref<6xi32>
        %6 = affine.load %arg1[-%2 + 5] : memref<6xi32>
        %7 = affine.load %arg1[%2] : memref<6xi32>
        %8 = arith.subi %6, %7 : i32
        %9 = affine.load %arg1[%2] : memref<6xi32>
        %10 = arith.xori %8, %9 : i32
        affine.store %10, %arg1[%2] : memref<6xi32>
      }
    }
    affine.for %arg3 = 0 to 6 {
      affine.for %arg4 = 0 to 2 {
        %2 = affine.apply #map3(%arg4)
        %c8_i32 = arith.constant 8 : i32
        %3 = arith.maxsi %c8_i32, %c8_i32 : i32
        %4 = affine.load %arg1[%2] : memref<6xi32>
        %5 = arith.muli %3, %4 : i32
        affine.store %5, %arg1[%2] : memref<6xi32>
      }
    }
    %1 = affine.load %arg1[1] : memref<6xi32>
    return %1 : i32
  }
}

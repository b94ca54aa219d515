#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (8, d0 + 3)>
#map2 = affine_map<(d0) -> (d0 mod 2)>
module {
  func.func @f0(%arg0: index, %arg1: memref<8xi32> {llvm.noalias}, %arg2: memref<8xi32> {llvm.noalias}) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c1 : index
    %alloc = memref.alloc() : memref<8xi32>
    affine.for %arg3 = 0 to 8 {
      %2 = affine.load %arg2[%arg3] : memref<8xi32>
      affine.store %2, %alloc[%arg3] : memref<8xi32>
    }
    affine.for %arg3 = 0 to 8 {
      affine.for %arg4 = 0 to 8 {
        %2 = affine.load %alloc[%arg4] : memref<8xi32>
        %3 = affine.load %alloc[%arg4 floordiv 3] : memref<8xi32>
        %4 = arith.subi %2, %3 : i32
        affine.store %4, %arg2[%arg3] : memref<8xi32>
      }
    }
    affine.for %arg3 = 0 to 0 {
      affine.for %arg4 = 0 to 8 {
        %2 = affine.load %alloc[symbol(%1) + 1] : memref<8xi32>
        affine.store %2, %alloc[symbol(%1) + 1] : memref<8xi32>
      }
    }
    affine.for %arg3 = 0 to 0 {
      affine.for %arg4 = #map(%arg3) to min #map1(%arg3) step 3 {
        affine.for %arg5 = 0 to 8 {
          %2 = affine.apply #map2(%arg5)
          %3 = arith.index_cast %2 : index to i32
          %4 = affine.load %arg1[2] : memref<8xi32>
          %5 = arith.muli %3, %4 : i32
          affine.store %5, %alloc[%arg5] : memref<8xi32>
        }
      }
    }
    return
  }
}

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (8, d0 + 3)>
module {
  func.func @f0(%arg0: index, %arg1: memref<8xi64> {llvm.noalias}, %arg2: i64) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c1 : index
    %alloca = memref.alloca() : memref<8xi64>
    affine.for %arg3 = 0 to 8 {
      %5 = arith.index_cast %c2 : index to i64
      %6 = affine.load %arg1[%arg3 floordiv 2 + 1] : memref<8xi64>
      %7 = arith.addi %5, %6 : i64
      affine.store %7, %alloca[%arg3] : memref<8xi64>
    }
    %c1_i64 = arith.constant 1 : i64
    %2 = arith.divui %arg2, %c1_i64 exact : i64
    %3 = affine.load %alloca[symbol(%1) - 1] : memref<8xi64>
    %4 = arith.subi %2, %3 : i64
    affine.store %4, %alloca[symbol(%1) - 1] : memref<8xi64>
    affine.for %arg3 = %1 to 8 step 2 {
      affine.for %arg4 = #map(%arg3) to min #map1(%arg3) step 2 {
        %5 = affine.load %alloca[symbol(%1) - 1] : memref<8xi64>
        affine.store %5, %arg1[%arg4] : memref<8xi64>
      }
    }
    return
  }
}

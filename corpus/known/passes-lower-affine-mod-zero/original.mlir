#map = affine_map<()[s0] -> (5, s0)>
#map1 = affine_map<()[s0] -> (s0 * 5)>
module {
  func.func @f0(%arg0: i8, %arg1: memref<7xi64> {llvm.noalias}) {
    %0 = arith.index_cast %arg0 : i8 to index
    affine.for %arg2 = 0 to 0 {
      %2 = arith.index_cast %0 : index to i64
      %3 = arith.index_cast %0 : index to i64
      %4 = arith.xori %2, %3 : i64
      affine.store %4, %arg1[symbol(%0) mod 7] : memref<7xi64>
      %5 = affine.load %arg1[(%arg2 mod 0) * 2] : memref<7xi64>
      affine.store %5, %arg1[(%arg2 mod 0) * 2] : memref<7xi64>
    }
    %1 = affine.min #map()[%0]
    affine.for %arg2 = 0 to #map1()[%1] {
      affine.for %arg3 = 0 to 2 step 2 {
        %3 = affine.load %arg1[%arg3 + 2] : memref<7xi64>
        %4 = affine.load %arg1[%arg3 + 1] : memref<7xi64>
        %5 = arith.muli %3, %4 : i64
        affine.store %5, %arg1[%arg3 + 1] : memref<7xi64>
      }
      %2 = affine.load %arg1[3] : memref<7xi64>
      affine.store %2, %arg1[2] : memref<7xi64>
    }
    return
  }
}

#map = affine_map<(d0)[s0] -> (d0, s0)>
#map1 = affine_map<()[s0, s1] -> (s1, s0)>
#map2 = affine_map<(d0) -> (d0 floordiv 2)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: memref<4xi64> {llvm.noalias}, %arg3: memref<5xi64> {llvm.noalias}, %arg4: i64) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c1 : index
    %2 = arith.andi %arg1, %c3 : index
    %3 = arith.addi %2, %c1 : index
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 0 {
        %c0_i64 = arith.constant 0 : i64
        %4 = affine.for %arg7 = 0 to %3 step 3 iter_args(%arg8 = %c0_i64) -> (i64) {
          %5 = affine.min #map(%arg5)[%1]
          %6 = arith.index_cast %5 : index to i64
          %7 = arith.xori %arg8, %6 : i64
          affine.yield %7 : i64
        }
        affine.store %4, %arg2[symbol(%1) - 1] : memref<4xi64>
      }
    }
    affine.for %arg5 = 0 to 4 {
      %4 = affine.max #map1()[%1, %3]
      %5 = arith.index_cast %4 : index to i64
      affine.store %5, %arg3[0] : memref<5xi64>
      %6 = affine.load %arg3[symbol(%1)] : memref<5xi64>
      %7 = affine.load %arg2[%arg5 floordiv 2] : memref<4xi64>
      %8 = arith.muli %6, %7 : i64
      affine.store %8, %arg2[%arg5 floordiv 2] : memref<4xi64>
    }
    affine.for %arg5 = 0 to 4 {
      %4 = affine.apply #map2(%arg5)
      %5 = arith.index_cast %4 : index to i64
      %c0_i64 = arith.constant 0 : i64
      %6 = arith.muli %arg4, %c0_i64 : i64
      %c-4743041612782895144_i64 = arith.constant -4743041612782895144 : i64
      %7 = arith.minsi %6, %c-4743041612782895144_i64 : i64
      %8 = arith.addi %5, %7 : i64
      %9 = affine.load %arg2[1] : memref<4xi64>
      %10 = arith.muli %8, %9 : i64
      %11 = affine.load %arg2[-%arg5 + 3] : memref<4xi64>
      %12 = arith.xori %10, %11 : i64
      affine.store %12, %arg2[-%arg5 + 3] : memref<4xi64>
      %13 = affine.load %arg3[0] : memref<5xi64>
      %14 = arith.muli %9, %13 : i64
      affine.store %14, %arg2[2] : memref<4xi64>
    }
    return
  }
}

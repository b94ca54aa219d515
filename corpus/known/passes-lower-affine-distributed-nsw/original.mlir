#map = affine_map<(d0) -> (d0 floordiv 6, d0 ceildiv 2)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0)>
#map2 = affine_map<(d0) -> (d0 + 3)>
#map3 = affine_map<(d0) -> (0)>
#map4 = affine_map<(d0)[s0] -> (s0 floordiv 3, d0 * 8)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<(d0) -> (d0)>
#map7 = affine_map<(d0)[s0] -> (8, d0 + s0 floordiv 6 + 7, s0 floordiv 6)>
#map8 = affine_map<() -> (8)>
#map9 = affine_map<(d0) -> (d0 ceildiv 6)>
#map10 = affine_map<(d0) -> (d0 ceildiv 6 + 1)>
#map11 = affine_map<() -> (4)>
#map12 = affine_map<(d0, d1) -> (d0 + d1)>
#map13 = affine_map<(d0, d1) -> (d0 + d1 + 3)>
#map14 = affine_map<(d0, d1, d2) -> ((d0 + d1) ceildiv 2, d2)>
#map15 = affine_map<()[s0] -> ((s0 + 2) mod 6, 4)>
#set = affine_set<(d0, d1)[s0, s1, s2, s3] : (d0 + d1 + s1 + s0 >= 0, -(s2 + s3) == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: i8, %arg4: i8) -> (index, i8) {
    %0 = affine.max #map(%arg1)
    %1 = affine.for %arg5 = -3 to -3 step 3 iter_args(%arg6 = %arg2) -> (index) {
      affine.yield %0 : index
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = affine.apply #map1(%c-9223372036854775808)[%1]
    %3 = affine.apply #map2(%1)
    %4 = affine.apply #map3(%1)
    %c-1 = arith.constant -1 : index
    %5:2 = affine.if #set(%2, %3)[%arg0, %0, %4, %3] -> (i8, index) {
      affine.yield %arg4, %4 : i8, index
    } else {
      %c-1_i8 = arith.constant -1 : i8
      %c0 = arith.constant 0 : index
      affine.yield %c-1_i8, %c0 : i8, index
    }
    %6 = affine.max #map4(%3)[%5#1]
    return %6, %5#0 : index, i8
  }
  func.func @f1() -> (index, index, index, index) {
    %0 = affine.apply #map5()
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %1 = affine.apply #map6(%c1_0)
    %c1_1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant -6.103520e-05 : f16
    %2:3 = affine.for %arg0 = 2 to 4 step 3 iter_args(%arg1 = %c0, %arg2 = %c0, %arg3 = %cst) -> (index, index, f16) {
      %c0_3 = arith.constant 0 : index
      %c1_4 = arith.constant 1 : index
      %10 = affine.min #map7(%c0_3)[%c1_4]
      %11 = affine.max #map8()
      %cst_5 = arith.constant -0.000000e+00 : f16
      %cst_6 = arith.constant -0.000000e+00 : f16
      %c16384 = arith.constant 16384 : index
      %12:2 = affine.for %arg4 = #map9(%c16384) to #map10(%c16384) step 2 iter_args(%arg5 = %cst_5, %arg6 = %cst_6) -> (f16, f16) {
        %cst_7 = arith.constant 0xFC00 : f16
        %cst_8 = arith.constant -6.103520e-05 : f16
        affine.yield %cst_7, %cst_8 : f16, f16
      }
      affine.yield %10, %11, %12#1 : index, index, f16
    }
    %3 = affine.min #map11()
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %4 = arith.andi %c4, %c3 : index
    %c1_2 = arith.constant 1 : index
    %5 = arith.addi %4, %c1_2 : index
    %6:2 = affine.delinearize_index %3 into (4, %5) : index, index
    %7 = affine.for %arg0 = #map12(%2#0, %6#1) to #map13(%2#0, %6#1) iter_args(%arg1 = %c1_1) -> (index) {
      affine.yield %arg1 : index
    }
    %8 = affine.min #map14(%c1, %1, %7)
    %c4294967296 = arith.constant 4294967296 : index
    %9 = affine.min #map15()[%c4294967296]
    return %0, %8, %9, %6#0 : index, index, index, index
  }
  func.func @f2() -> index {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.shrui %c-1, %c0 : index
    %c-1_0 = arith.constant -1 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %1 = arith.ori %c-1_0, %c-9223372036854775807 : index
    %2 = arith.xori %1, %0 : index
    return %2 : index
  }
}

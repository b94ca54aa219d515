#map = affine_map<() -> (3)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1)[s0] -> (d0, d1 - s0)>
#map3 = affine_map<(d0, d1) -> (d0 ceildiv 6 - (d1 floordiv 8) ceildiv 8)>
#set = affine_set<(d0)[s0, s1] : (d0 >= 0, (s0 + s1) floordiv 2 >= 0)>
module {
  func.func @f0() -> (index, index, index, index, index, index, index) {
    %c-1 = arith.constant -1 : index
    %0:3 = affine.delinearize_index %c-1 into (6, 1, 8) : index, index, index
    %1:2 = affine.delinearize_index %0#2 into (4) : index, index
    %2:4 = affine.delinearize_index %0#1 into (8, 4, 3, 1) : index, index, index, index
    %3 = affine.linearize_index [%2#1, %2#2, %2#3] by (3, 2, 1) : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %4 = arith.addi %c1, %c1_0 : index
    %5:3 = affine.delinearize_index %1#0 into (3, %4) : index, index, index
    %6:3 = affine.delinearize_index %5#0 into (6, 2, 8) : index, index, index
    return %1#1, %3, %6#0, %0#0, %0#2, %6#1, %6#2 : index, index, index, index, index, index, index
  }
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
    %0:2 = affine.delinearize_index %arg0 into (3, 1) : index, index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.addi %c3, %c1_0 : index
    %2 = affine.linearize_index [%c0, %c1, %arg0] by (%1, 8, 4) : index
    %3:3 = affine.for %arg3 = 2 to 3 step 2 iter_args(%arg4 = %arg1, %arg5 = %arg1, %arg6 = %2) -> (index, index, index) {
      affine.yield %arg5, %arg5, %arg6 : index, index, index
    }
    %4:2 = affine.if #set(%3#0)[%arg2, %3#2] -> (index, index) {
      %c0_3 = arith.constant 0 : index
      affine.yield %arg0, %c0_3 : index, index
    } else {
      %c1_3 = arith.constant 1 : index
      affine.yield %c1_3, %3#1 : index, index
    }
    %c1_1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_2 = arith.constant 1 : index
    %5 = arith.addi %c2, %c1_2 : index
    %6 = affine.linearize_index disjoint [%c1_1, %4#0, %0#1] by (6, 2, %5) : index
    return %6, %4#1 : index, index
  }
  func.func @f2(%arg0: index, %arg1: index) -> (index, index) {
    %0 = affine.min #map()
    %1 = affine.apply #map1(%0)
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = arith.andi %1, %c1 : index
    %3 = affine.linearize_index disjoint [%2, %arg1, %c0] by (4, 1) : index
    %4 = affine.min #map2(%arg0, %1)[%3]
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %5 = affine.apply #map3(%c-9223372036854775808, %0)
    %c3 = arith.constant 3 : index
    %6 = arith.andi %5, %c3 : index
    %c1_0 = arith.constant 1 : index
    %7 = arith.addi %6, %c1_0 : index
    %c-1 = arith.constant -1 : index
    %c1_1 = arith.constant 1 : index
    %8 = affine.linearize_index [%c1_1, %c-1, %3] by (4, 6, 1) : index
    %9 = affine.apply #map1(%8)
    %c3_2 = arith.constant 3 : index
    %10 = arith.andi %9, %c3_2 : index
    %c1_3 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_3 : index
    %12:4 = affine.delinearize_index %1 into (6, %11, 3, %7) : index, index, index, index
    %13 = affine.linearize_index [%12#0, %12#1, %12#2, %12#3] by (6, %11, 3, %7) : index
    return %4, %13 : index, index
  }
}

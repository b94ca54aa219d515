#map = affine_map<(d0, d1) -> (2)>
#map1 = affine_map<(d0, d1) -> (3, d0 - d1)>
#map2 = affine_map<()[s0] -> (2)>
#map3 = affine_map<()[s0] -> (4, s0)>
#map4 = affine_map<()[s0] -> (s0 ceildiv 2)>
#map5 = affine_map<(d0) -> (d0 * 2)>
#map6 = affine_map<(d0)[s0] -> (d0 + s0)>
#map7 = affine_map<() -> (-2)>
#map8 = affine_map<(d0, d1) -> (8, d0 * 2, d1 * -8)>
#set = affine_set<(d0) : (d0 - 4 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> (index, index) {
    %0 = affine.for %arg3 = #map(%arg1, %arg2) to min #map1(%arg1, %arg2) step 2 iter_args(%arg4 = %arg0) -> (index) {
      %c2 = arith.constant 2 : index
      %c1_0 = arith.constant 1 : index
      %5 = arith.addi %c2, %c1_0 : index
      %6:4 = affine.delinearize_index %arg4 into (%5, 4, 1) : index, index, index, index
      %c1_1 = arith.constant 1 : index
      %7:2 = affine.for %arg5 = #map2()[%c1_1] to min #map3()[%c1_1] iter_args(%arg6 = %arg3, %arg7 = %arg3) -> (index, index) {
        affine.yield %arg0, %arg0 : index, index
      }
      %8 = affine.apply #map4()[%arg2]
      %c0 = arith.constant 0 : index
      %c1_2 = arith.constant 1 : index
      %9 = arith.addi %c0, %c1_2 : index
      %c2_3 = arith.constant 2 : index
      %c1_4 = arith.constant 1 : index
      %10 = arith.addi %c2_3, %c1_4 : index
      %11 = affine.linearize_index [%6#1, %6#2, %6#3, %7#1, %8] by (6, 8, 3, %10, %9) : index
      affine.yield %11 : index
    }
    %1 = affine.apply #map5(%0)
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %2 = arith.addi %c3, %c1 : index
    %3:4 = affine.delinearize_index %1 into (4, %2, 3, 2) : index, index, index, index
    %4 = affine.linearize_index [%3#0, %3#1, %3#2, %3#3] by (8, 3, 6) : index
    return %1, %4 : index, index
  }
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index) {
    %0 = affine.apply #map6(%arg1)[%arg0]
    %c-1 = arith.constant -1 : index
    %1:2 = affine.if #set(%0) -> (index, index) {
      affine.yield %0, %0 : index, index
    } else {
      affine.yield %0, %arg1 : index, index
    }
    %c3 = arith.constant 3 : index
    %2 = arith.andi %arg2, %c3 : index
    %c1 = arith.constant 1 : index
    %3 = arith.addi %2, %c1 : index
    %c-8869431220272096086 = arith.constant -8869431220272096086 : index
    %c3_0 = arith.constant 3 : index
    %4 = arith.andi %c-8869431220272096086, %c3_0 : index
    %c1_1 = arith.constant 1 : index
    %5 = arith.addi %4, %c1_1 : index
    %6:4 = affine.delinearize_index %1#1 into (2, 8, %5, %3) : index, index, index, index
    return %6#3, %1#0, %6#1, %6#2 : index, index, index, index
  }
  func.func @f2(%arg0: index) -> (index, index, index, index, index, index, index, index, index) {
    %0 = affine.max #map7()
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %1 = arith.addi %c3, %c1 : index
    %2:2 = affine.delinearize_index %0 into (6, %1) : index, index
    %c1_0 = arith.constant 1 : index
    %3:3 = affine.delinearize_index %c1_0 into (4, 4, 1) : index, index, index
    %4 = affine.min #map8(%3#2, %3#1)
    %c3_1 = arith.constant 3 : index
    %5 = arith.andi %2#1, %c3_1 : index
    %c1_2 = arith.constant 1 : index
    %6 = arith.addi %5, %c1_2 : index
    %7:4 = affine.delinearize_index %0 into (1, 6, %6) : index, index, index, index
    %c3_3 = arith.constant 3 : index
    %8 = arith.andi %7#2, %c3_3 : index
    %c1_4 = arith.constant 1 : index
    %9 = arith.addi %8, %c1_4 : index
    %c3_5 = arith.constant 3 : index
    %10 = arith.andi %arg0, %c3_5 : index
    %c1_6 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_6 : index
    %12:4 = affine.delinearize_index %4 into (1, %11, %9) : index, index, index, index
    return %0, %2#1, %3#0, %12#0, %2#0, %4, %7#0, %7#3, %12#2 : index, index, index, index, index, index, index, index, index
  }
}

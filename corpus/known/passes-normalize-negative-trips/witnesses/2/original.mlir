#map = affine_map<()[s0] -> (-3)>
#map1 = affine_map<()[s0] -> (-1, s0 ceildiv 3)>
#map2 = affine_map<(d0) -> ((d0 - 4) * 3)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d0 + 1, d1)>
#map5 = affine_map<(d0)[s0] -> (d0)>
#map6 = affine_map<(d0)[s0] -> (d0 + 2, s0)>
module {
  func.func @f0(%arg0: index, %arg1: i3, %arg2: i3) -> (i3, index, i3, index, index, index, index) {
    %c1 = arith.constant 1 : index
    %0 = math.cttz %c1 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.andi %arg0, %c1_0 : index
    %2 = affine.linearize_index [%0, %1] by (2, 3) : index
    %3:2 = affine.parallel (%arg3) = (%2 mod 4) to (%2 mod 4 + 3) step (2) reduce ("addi", "muli") -> (i3, i3) {
      %c0_3 = arith.constant 0 : index
      %8:2 = affine.parallel (%arg4) = (%c0_3) to (%c0_3 + 3) reduce ("andi", "addi") -> (i3, i3) {
        %c-4_i3 = arith.constant -4 : i3
        affine.yield %arg2, %c-4_i3 : i3, i3
      }
      affine.yield %arg1, %8#0 : i3, i3
    }
    %4 = math.cttz %3#0 : i3
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    %5 = arith.addi %c3, %c1_1 : index
    %6:4 = affine.delinearize_index %c0 into (6, 6, %5) : index, index, index, index
    %c1_2 = arith.constant 1 : index
    %7 = arith.divsi %6#0, %c1_2 : index
    return %4, %7, %3#1, %6#0, %6#1, %6#2, %6#3 : i3, index, i3, index, index, index, index
  }
  func.func @f1() -> (index, index, i64, i8, i8, i8, index, index, index, i8) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.xori %c9223372036854775807, %c-1 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %1 = arith.xori %c-9223372036854775807, %c-9223372036854775807 : index
    %c6718455926930286661_i64 = arith.constant 6718455926930286661 : i64
    %c-128_i8 = arith.constant -128 : i8
    %c-113_i8 = arith.constant -113 : i8
    %c-1_i8 = arith.constant -1 : i8
    %2:3 = affine.for %arg0 = -3 to -3 iter_args(%arg1 = %c-128_i8, %arg2 = %c-113_i8, %arg3 = %c-1_i8) -> (i8, i8, i8) {
      %c77_i8 = arith.constant 77 : i8
      affine.yield %c-128_i8, %c77_i8, %c-1_i8 : i8, i8, i8
    }
    %c4_i8 = arith.constant 4 : i8
    %c1 = arith.constant 1 : index
    %c4158945610697715 = arith.constant 4158945610697715 : index
    %c0 = arith.constant 0 : index
    %3:3 = affine.for %arg0 = #map()[%c0] to min #map1()[%c0] iter_args(%arg1 = %c4_i8, %arg2 = %c1, %arg3 = %c4158945610697715) -> (i8, index, index) {
      %c127_i8 = arith.constant 127 : i8
      %c1_2 = arith.constant 1 : index
      %c-2 = arith.constant -2 : index
      affine.yield %c127_i8, %c1_2, %c-2 : i8, index, index
    }
    %c2147483647 = arith.constant 2147483647 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %4 = affine.apply #map2(%c0_0)
    %5:2 = affine.for %arg0 = #map3(%c2, %4) to min #map4(%c2, %4) iter_args(%arg1 = %3#1, %arg2 = %c2147483647) -> (index, index) {
      %c1073741824 = arith.constant 1073741824 : index
      %c-1_2 = arith.constant -1 : index
      affine.yield %c1073741824, %c-1_2 : index, index
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %6:2 = affine.for %arg0 = #map5(%5#0)[%c-9223372036854775808] to min #map6(%5#0)[%c-9223372036854775808] iter_args(%arg1 = %c6718455926930286661_i64, %arg2 = %2#2) -> (i64, i8) {
      %c0_i64 = arith.constant 0 : i64
      affine.yield %c0_i64, %arg2 : i64, i8
    }
    %7 = arith.xori %c6718455926930286661_i64, %6#0 : i64
    %c5_i8 = arith.constant 5 : i8
    %c-1_i8_1 = arith.constant -1 : i8
    %8 = arith.xori %c5_i8, %c-1_i8_1 : i8
    return %0, %1, %7, %8, %2#0, %3#0, %3#2, %4, %5#1, %6#1 : index, index, i64, i8, i8, i8, index, index, index, i8
  }
}

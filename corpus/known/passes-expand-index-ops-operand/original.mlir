#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1)[s0] -> (s0 * -6)>
#map2 = affine_map<(d0, d1)[s0] -> (s0 * -6 - 1, d0 - d1)>
#map3 = affine_map<(d0) -> (2)>
#map4 = affine_map<(d0) -> (2, d0)>
#map5 = affine_map<(d0) -> (-3)>
#map6 = affine_map<(d0) -> (-2, d0)>
#map7 = affine_map<(d0) -> (d0 * -2)>
#map8 = affine_map<(d0) -> (d0 * -2 + 5)>
#map9 = affine_map<(d0, d1) -> (d0)>
#map10 = affine_map<(d0, d1) -> (d0 + 5, d1)>
module {
  func.func @f0(%arg0: index) -> (index, index) {
    %0:2 = affine.delinearize_index %arg0 into (6, 4) : index, index
    %1 = affine.min #map(%0#1)
    return %0#0, %1 : index, index
  }
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index, index) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = arith.addi %c1, %c1_0 : index
    %1:4 = affine.delinearize_index %arg0 into (1, %0, 4) : index, index, index, index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1_1 = arith.constant 1 : index
    %2 = arith.andi %c-9223372036854775808, %c1_1 : index
    %3 = affine.linearize_index disjoint [%2, %1#0, %1#1, %1#2, %1#3] by (3, 6, 1, %0, 4) : index
    %4:2 = affine.delinearize_index %3 into (8) : index, index
    %5:4 = affine.delinearize_index %3 into (%0, 3, 4) : index, index, index, index
    %c1_2 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %6 = arith.andi %arg1, %c3 : index
    %c1_3 = arith.constant 1 : index
    %7 = arith.addi %6, %c1_3 : index
    %c3_4 = arith.constant 3 : index
    %8 = arith.andi %arg2, %c3_4 : index
    %c1_5 = arith.constant 1 : index
    %9 = arith.addi %8, %c1_5 : index
    %10 = affine.linearize_index [%c1_2, %5#0, %4#1] by (%9, %7, 2) : index
    %c1_6 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %11 = arith.addi %c1_6, %c1_7 : index
    %12:4 = affine.delinearize_index %10 into (3, 8, 3, %11) : index, index, index, index
    %c1_8 = arith.constant 1 : index
    %c1_9 = arith.constant 1 : index
    %13 = arith.andi %c1_8, %c1_9 : index
    %c1_10 = arith.constant 1 : index
    %14 = arith.andi %5#0, %c1_10 : index
    %15 = affine.linearize_index disjoint [%14, %13, %3] by (2, 4) : index
    %c1_11 = arith.constant 1 : index
    %16 = arith.andi %15, %c1_11 : index
    %c1_12 = arith.constant 1 : index
    %17 = arith.andi %5#1, %c1_12 : index
    %18 = affine.linearize_index disjoint [%17] by () : index
    %19 = affine.linearize_index [%18, %16] by (1, 8) : index
    %20 = affine.linearize_index disjoint [%5#1] by () : index
    %21 = arith.shrui %20, %arg0 exact : index
    %22 = affine.linearize_index [%21, %12#0, %12#1, %12#2, %12#3, %19] by (3, 2, 6, 1, 1) : index
    return %22, %5#1, %5#2, %5#3, %19 : index, index, index, index, index
  }
  func.func @f2(%arg0: i64, %arg1: i64, %arg2: index, %arg3: index, %arg4: i64, %arg5: index) -> (i64, i64, i64, i64, i64, i64) {
    %c4294967297 = arith.constant 4294967297 : index
    %0:3 = affine.for %arg6 = #map1(%c4294967297, %arg2)[%arg2] to min #map2(%c4294967297, %arg2)[%arg2] iter_args(%arg7 = %arg1, %arg8 = %arg0, %arg9 = %arg0) -> (i64, i64, i64) {
      affine.yield %arg7, %arg7, %arg7 : i64, i64, i64
    }
    %1:2 = affine.for %arg6 = #map3(%arg3) to min #map4(%arg3) iter_args(%arg7 = %0#2, %arg8 = %0#2) -> (i64, i64) {
      affine.yield %0#1, %arg8 : i64, i64
    }
    %2:3 = affine.for %arg6 = -3 to -4 step 2 iter_args(%arg7 = %arg1, %arg8 = %arg4, %arg9 = %0#2) -> (i64, i64, i64) {
      affine.yield %arg0, %arg8, %0#2 : i64, i64, i64
    }
    %c1_i64 = arith.constant 1 : i64
    %3:3 = affine.for %arg6 = #map5(%arg5) to min #map6(%arg5) step 2 iter_args(%arg7 = %2#0, %arg8 = %arg4, %arg9 = %c1_i64) -> (i64, i64, i64) {
      %c67108864_i64 = arith.constant 67108864 : i64
      affine.yield %c67108864_i64, %c67108864_i64, %arg1 : i64, i64, i64
    }
    %4:3 = affine.for %arg6 = 0 to -1 step 2 iter_args(%arg7 = %0#0, %arg8 = %2#2, %arg9 = %3#1) -> (i64, i64, i64) {
      %7:2 = affine.for %arg10 = 0 to 5 step 3 iter_args(%arg11 = %1#1, %arg12 = %1#1) -> (i64, i64) {
        affine.yield %0#0, %arg12 : i64, i64
      }
      affine.yield %arg7, %arg7, %7#1 : i64, i64, i64
    }
    %5:3 = affine.for %arg6 = -3 to -1 iter_args(%arg7 = %arg0, %arg8 = %1#0, %arg9 = %4#0) -> (i64, i64, i64) {
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %7 = affine.for %arg10 = -3 to 2 step 2 iter_args(%arg11 = %0#0) -> (i64) {
        affine.yield %3#1 : i64
      }
      %8:3 = affine.delinearize_index %arg6 into (3, 2, 1) : index, index, index
      %9 = affine.linearize_index [%arg2, %8#0, %8#1, %8#2] by (2, 1, 6) : index
      %10:3 = affine.for %arg10 = #map7(%9) to #map8(%9) step 2 iter_args(%arg11 = %c-9223372036854775808_i64, %arg12 = %c-9223372036854775808_i64, %arg13 = %7) -> (i64, i64, i64) {
        affine.yield %arg0, %4#2, %arg0 : i64, i64, i64
      }
      affine.yield %10#1, %arg0, %arg0 : i64, i64, i64
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %6 = affine.for %arg6 = #map9(%arg2, %c-9223372036854775808) to min #map10(%arg2, %c-9223372036854775808) step 3 iter_args(%arg7 = %5#2) -> (i64) {
      %c4611686018427387903_i64 = arith.constant 4611686018427387903 : i64
      affine.yield %c4611686018427387903_i64 : i64
    }
    return %6, %2#0, %2#1, %3#0, %3#2, %4#1 : i64, i64, i64, i64, i64, i64
  }
}

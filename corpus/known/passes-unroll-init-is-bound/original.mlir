#map = affine_map<(d0, d1, d2) -> (1, d0 - d1, d2)>
#map1 = affine_map<()[s0] -> (0)>
#map2 = affine_map<()[s0] -> (5, s0 - 1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> (d0 + 2)>
#map5 = affine_map<(d0) -> (d0 * -3)>
#map6 = affine_map<(d0) -> (d0 * -3 - 1)>
#map7 = affine_map<(d0)[s0] -> (s0, (d0 * 2) mod 8)>
#map8 = affine_map<()[s0, s1] -> (2)>
#map9 = affine_map<()[s0, s1] -> (5, s0 - s1)>
#map10 = affine_map<(d0) -> (2)>
#map11 = affine_map<(d0) -> (7, d0)>
#set = affine_set<(d0) : (5 >= 0, d0 * -8 == 0)>
#set1 = affine_set<()[s0] : (s0 ceildiv 2 == 0)>
module {
  func.func @f0() -> (index, index, index, index) {
    %c-4 = arith.constant -4 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = affine.min #map(%c-4, %c0, %c0_0)
    %c0_1 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %1:2 = affine.for %arg0 = #map1()[%c9223372036854775807] to min #map2()[%c9223372036854775807] step 2 iter_args(%arg1 = %c-9223372036854775808, %arg2 = %c-9223372036854775808) -> (index, index) {
      %c0_2 = arith.constant 0 : index
      %c10 = arith.constant 10 : index
      %3:3 = affine.for %arg3 = #map3(%c10) to #map4(%c10) step 2 iter_args(%arg4 = %c0_2, %arg5 = %c0_2, %arg6 = %c0_2) -> (index, index, index) {
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        %c0_7 = arith.constant 0 : index
        affine.yield %c-9223372036854775807, %c0_7, %c0_7 : index, index, index
      }
      %c-9223372036854775808_3 = arith.constant -9223372036854775808 : index
      %c9223372036854775807_4 = arith.constant 9223372036854775807 : index
      %low_5, %high_6 = arith.mului_extended %c-9223372036854775808_3, %c9223372036854775807_4 : index
      affine.yield %3#2, %high_6 : index, index
    }
    %low, %high = arith.mului_extended %1#0, %c0_1 : index
    %c1 = arith.constant 1 : index
    %2:3 = affine.for %arg0 = 0 to 5 step 2 iter_args(%arg1 = %0, %arg2 = %high, %arg3 = %c1) -> (index, index, index) {
      %c0_2 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %c0_3 = arith.constant 0 : index
      %3:2 = affine.delinearize_index %c0_3 into (1) : index, index
      affine.yield %c0_2, %c4, %3#0 : index, index, index
    }
    return %2#0, %1#1, %2#1, %2#2 : index, index, index, index
  }
  func.func @f1(%arg0: f16, %arg1: index, %arg2: index, %arg3: index, %arg4: f16) -> (f16, index, f16, index, index, index) {
    %0:2 = affine.for %arg5 = 0 to 1 step 3 iter_args(%arg6 = %arg0, %arg7 = %arg0) -> (f16, f16) {
      %cst = arith.constant 6.103520e-05 : f16
      %7:3 = affine.for %arg8 = #map5(%arg5) to #map6(%arg5) iter_args(%arg9 = %cst, %arg10 = %arg6, %arg11 = %arg5) -> (f16, f16, index) {
        %c-2083951152009567447 = arith.constant -2083951152009567447 : index
        affine.yield %arg0, %arg7, %c-2083951152009567447 : f16, f16, index
      }
      %8:3 = affine.for %arg8 = 2 to 5 step 3 iter_args(%arg9 = %arg7, %arg10 = %7#1, %arg11 = %7#1) -> (f16, f16, f16) {
        %cst_0 = arith.constant 3.000000e+00 : f16
        affine.yield %cst_0, %arg9, %arg9 : f16, f16, f16
      }
      affine.yield %8#0, %8#0 : f16, f16
    }
    %1:3 = affine.for %arg5 = 2 to 4 step 2 iter_args(%arg6 = %arg0, %arg7 = %0#1, %arg8 = %0#0) -> (f16, f16, f16) {
      affine.yield %arg8, %0#1, %arg0 : f16, f16, f16
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2:3 = affine.if #set(%arg1) -> (index, index, index) {
      affine.yield %arg1, %arg2, %arg2 : index, index, index
    } else {
      affine.yield %arg3, %arg1, %arg2 : index, index, index
    }
    %3:2 = affine.for %arg5 = 0 to 5 step 3 iter_args(%arg6 = %arg3, %arg7 = %2#0) -> (index, index) {
      %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
      affine.yield %arg6, %c-9223372036854775808_0 : index, index
    }
    %4:3 = affine.for %arg5 = -3 to 0 step 2 iter_args(%arg6 = %2#0, %arg7 = %2#0, %arg8 = %3#0) -> (index, index, index) {
      affine.yield %arg6, %3#0, %arg8 : index, index, index
    }
    %5 = affine.max #map7(%2#0)[%4#0]
    %6:2 = affine.if #set1()[%5] -> (index, index) {
      %7:3 = affine.for %arg5 = -3 to 0 step 2 iter_args(%arg6 = %2#2, %arg7 = %arg3, %arg8 = %4#1) -> (index, index, index) {
        %8 = affine.for %arg9 = #map8()[%arg3, %2#2] to min #map9()[%arg3, %2#2] step 3 iter_args(%arg10 = %arg5) -> (index) {
          affine.yield %5 : index
        }
        %9:3 = affine.for %arg9 = #map10(%4#2) to min #map11(%4#2) step 3 iter_args(%arg10 = %1#1, %arg11 = %arg6, %arg12 = %8) -> (f16, index, index) {
          affine.yield %arg4, %arg11, %arg12 : f16, index, index
        }
        affine.yield %9#2, %9#2, %arg2 : index, index, index
      }
      affine.yield %7#2, %4#1 : index, index
    } else {
      affine.yield %4#1, %4#0 : index, index
    }
    return %1#0, %6#1, %1#2, %2#1, %3#1, %6#0 : f16, index, f16, index, index, index
  }
}

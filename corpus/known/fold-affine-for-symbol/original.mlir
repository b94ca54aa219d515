#map = affine_map<(d0) -> (((d0 ceildiv 8) ceildiv 8) mod 8)>
#map1 = affine_map<()[s0] -> (-3)>
#map2 = affine_map<()[s0] -> (0, s0)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d0 + 1, d1)>
#map5 = affine_map<(d0, d1) -> (d0 + 5, d1)>
#map6 = affine_map<()[s0] -> (s0 - 1)>
#map7 = affine_map<()[s0, s1] -> (0)>
#map8 = affine_map<()[s0, s1] -> (1, s0 + s1)>
#map9 = affine_map<()[s0] -> (0)>
#map10 = affine_map<()[s0] -> (3, s0 mod 8)>
module {
  func.func @f0(%arg0: index) -> (index, index, index, index, index) {
    %0:3 = affine.delinearize_index %arg0 into (1, 6) : index, index, index
    %1:2 = affine.delinearize_index %0#1 into (2) : index, index
    %c1 = arith.constant 1 : index
    %2 = arith.andi %1#1, %c1 : index
    %3 = affine.linearize_index [%2] by () : index
    %c3 = arith.constant 3 : index
    %4 = affine.apply #map(%c3)
    return %3, %4, %0#0, %0#2, %1#0 : index, index, index, index, index
  }
  func.func @f1(%arg0: i1, %arg1: index, %arg2: index, %arg3: vector<1x2xi1>, %arg4: vector<1x2xi1>) -> (i1, i1, vector<1x2xi1>) {
    %false = arith.constant false
    %sum, %overflow = arith.addui_extended %arg0, %false : i1, i1
    %cst = arith.constant dense<false> : vector<1x2xi1>
    %false_0 = arith.constant false
    %0:3 = scf.if %overflow -> (i1, vector<1x2xi1>, i1) {
      %c0 = arith.constant 0 : index
      %1 = scf.index_switch %c0 -> i1 
      case 3 {
        scf.yield %overflow : i1
      }
      case 0 {
        scf.yield %overflow : i1
      }
      default {
        scf.yield %sum : i1
      }
      %c-2147483649 = arith.constant -2147483649 : index
      %2:2 = scf.if %1 -> (index, index) {
        scf.yield %arg2, %arg1 : index, index
      } else {
        %c0_4 = arith.constant 0 : index
        scf.yield %c0_4, %arg1 : index, index
      }
      %c2 = arith.constant 2 : index
      %3 = arith.addi %2#0, %c2 : index
      %c1 = arith.constant 1 : index
      %c0_1 = arith.constant 0 : index
      %c2_2 = arith.constant 2 : index
      %c2_3 = arith.constant 2 : index
      %4 = scf.parallel (%arg5, %arg6) = (%2#0, %c0_1) to (%3, %c2_2) step (%c1, %c2_3) init (%sum) -> i1 {
        %9:2 = scf.execute_region -> (i1, i1) {
          scf.yield %sum, %overflow : i1, i1
        }
        scf.reduce(%9#1 : i1) {
        ^bb0(%arg7: i1, %arg8: i1):
          %10 = arith.addi %arg7, %arg8 : i1
          scf.reduce.return %10 : i1
        }
      }
      %5 = scf.if %1 -> (index) {
        scf.yield %2#1 : index
      } else {
        scf.yield %2#0 : index
      }
      %c3 = arith.constant 3 : index
      %6 = arith.andi %5, %c3 : index
      %7 = scf.index_switch %6 -> vector<1x2xi1> 
      case 2 {
        scf.yield %arg4 : vector<1x2xi1>
      }
      default {
        scf.yield %arg3 : vector<1x2xi1>
      }
      %8 = arith.xori %7, %7 : vector<1x2xi1>
      %low, %high = arith.mului_extended %8, %7 : vector<1x2xi1>
      scf.yield %4, %low, %false_0 : i1, vector<1x2xi1>, i1
    } else {
      scf.yield %sum, %arg3, %sum : i1, vector<1x2xi1>, i1
    }
    return %0#2, %0#0, %0#1 : i1, i1, vector<1x2xi1>
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = affine.for %arg3 = 0 to 5 iter_args(%arg4 = %arg1) -> (index) {
      affine.yield %arg4 : index
    }
    %1 = affine.for %arg3 = -3 to -2 step 3 iter_args(%arg4 = %0) -> (index) {
      affine.yield %arg4 : index
    }
    %2 = affine.for %arg3 = #map1()[%1] to min #map2()[%1] step 3 iter_args(%arg4 = %arg0) -> (index) {
      %c-1 = arith.constant -1 : index
      %3 = affine.for %arg5 = #map3(%c-1, %0) to min #map4(%c-1, %0) step 2 iter_args(%arg6 = %1) -> (index) {
        affine.yield %arg4 : index
      }
      %4:2 = affine.for %arg5 = #map3(%arg3, %arg2) to min #map5(%arg3, %arg2) iter_args(%arg6 = %3, %arg7 = %3) -> (index, index) {
        %9 = affine.for %arg8 = %arg2 to #map6()[%arg2] step 2 iter_args(%arg9 = %arg4) -> (index) {
          affine.yield %arg0 : index
        }
        affine.yield %9, %9 : index, index
      }
      %c3953602723385849861 = arith.constant 3953602723385849861 : index
      %5:2 = affine.for %arg5 = 0 to 1 iter_args(%arg6 = %0, %arg7 = %arg0) -> (index, index) {
        affine.yield %arg6, %3 : index, index
      }
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %6 = affine.for %arg5 = -3 to 0 step 3 iter_args(%arg6 = %c-9223372036854775807) -> (index) {
        affine.yield %0 : index
      }
      %7:3 = affine.for %arg5 = -3 to -4 step 2 iter_args(%arg6 = %c3953602723385849861, %arg7 = %5#1, %arg8 = %6) -> (index, index, index) {
        affine.yield %arg0, %3, %1 : index, index, index
      }
      %8:3 = affine.for %arg5 = #map7()[%0, %arg1] to min #map8()[%0, %arg1] iter_args(%arg6 = %arg2, %arg7 = %arg2, %arg8 = %arg2) -> (index, index, index) {
        %c1 = arith.constant 1 : index
        %9:3 = affine.for %arg9 = #map9()[%5#1] to min #map10()[%5#1] iter_args(%arg10 = %arg0, %arg11 = %c1, %arg12 = %arg0) -> (index, index, index) {
          affine.yield %arg12, %arg1, %arg12 : index, index, index
        }
        affine.yield %9#2, %arg1, %arg7 : index, index, index
      }
      affine.yield %8#0 : index
    }
    return %2 : index
  }
  func.func @f3() -> index {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = index.remu %c1, %c1_0
    return %0 : index
  }
}

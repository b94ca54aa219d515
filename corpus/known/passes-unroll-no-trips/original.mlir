#map = affine_map<(d0, d1) -> (0)>
#map1 = affine_map<(d0, d1) -> (2, d0 - d1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> (d0 + 5)>
#map4 = affine_map<(d0) -> (d0 * 8)>
#map5 = affine_map<(d0) -> (d0 * 8 - 1)>
#map6 = affine_map<(d0)[s0] -> (0)>
#map7 = affine_map<(d0)[s0] -> (-1, d0 + s0)>
#map8 = affine_map<(d0) -> (d0 + 3)>
#map9 = affine_map<(d0)[s0] -> (-3)>
#map10 = affine_map<(d0)[s0] -> (-3, d0 + s0)>
module {
  func.func @f0(%arg0: index) -> (index, index, index) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = arith.muli %c9223372036854775807, %c9223372036854775807 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %1 = arith.divsi %0, %c-9223372036854775807 : index
    %2 = arith.minsi %arg0, %1 : index
    %c-7662106166494417030 = arith.constant -7662106166494417030 : index
    %c0 = arith.constant 0 : index
    %3:2 = affine.for %arg1 = #map(%c-7662106166494417030, %c0) to min #map1(%c-7662106166494417030, %c0) iter_args(%arg2 = %2, %arg3 = %2) -> (index, index) {
      affine.yield %arg2, %1 : index, index
    }
    %4:2 = affine.for %arg1 = #map2(%3#1) to #map3(%3#1) step 3 iter_args(%arg2 = %1, %arg3 = %1) -> (index, index) {
      %c-1 = arith.constant -1 : index
      affine.yield %c-1, %arg3 : index, index
    }
    return %4#0, %1, %3#0 : index, index, index
  }
  func.func @f1() -> (vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>) {
    %cst = arith.constant dense<0> : vector<3x1xindex>
    %c1 = arith.constant 1 : index
    %c6568131887974664502 = arith.constant 6568131887974664502 : index
    %0 = affine.for %arg0 = #map4(%c6568131887974664502) to #map5(%c6568131887974664502) iter_args(%arg1 = %c1) -> (index) {
      %c0 = arith.constant 0 : index
      affine.yield %c0 : index
    }
    %1 = ub.poison : index
    %2:2 = affine.for %arg0 = #map6(%1)[%0] to min #map7(%1)[%0] step 3 iter_args(%arg1 = %cst, %arg2 = %cst) -> (vector<3x1xindex>, vector<3x1xindex>) {
      %6 = ub.poison : vector<3x1xindex>
      %cst_2 = arith.constant dense<[[64], [-9223372036854775808], [1]]> : vector<3x1xindex>
      affine.yield %6, %cst_2 : vector<3x1xindex>, vector<3x1xindex>
    }
    %cst_0 = arith.constant dense<1> : vector<3x1xindex>
    %3 = arith.remsi %2#0, %cst_0 : vector<3x1xindex>
    %cst_1 = arith.constant dense<[[6530832529075934558], [281474976710657], [-9223372036854775807]]> : vector<3x1xindex>
    %4 = ub.poison : vector<3x1xindex>
    %5:3 = affine.for %arg0 = -3 to 0 step 2 iter_args(%arg1 = %3, %arg2 = %cst_1, %arg3 = %4) -> (vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>) {
      %6 = ub.poison : vector<3x1xindex>
      %cst_2 = arith.constant dense<[[9223372036854775807], [137438953472], [35184372088832]]> : vector<3x1xindex>
      %cst_3 = arith.constant dense<[[2147483649], [-4992113195922293208], [7]]> : vector<3x1xindex>
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %7:3 = affine.for %arg4 = #map2(%c-9223372036854775808) to #map8(%c-9223372036854775808) step 2 iter_args(%arg5 = %6, %arg6 = %cst_2, %arg7 = %cst_3) -> (vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>) {
        %cst_9 = arith.constant dense<-1> : vector<3x1xindex>
        %cst_10 = arith.constant dense<[[-9223372036854775808], [0], [0]]> : vector<3x1xindex>
        affine.yield %cst_9, %cst_10, %arg6 : vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>
      }
      %c-1 = arith.constant -1 : index
      %cst_4 = arith.constant dense<-2147483649> : vector<3x1xindex>
      %cst_5 = arith.constant dense<-1> : vector<3x1xindex>
      %cst_6 = arith.constant dense<[[-9223372036854775807], [1], [1]]> : vector<3x1xindex>
      %c-4476007420495882266 = arith.constant -4476007420495882266 : index
      %c1_7 = arith.constant 1 : index
      %8:3 = affine.for %arg4 = #map9(%c1_7)[%c-4476007420495882266] to min #map10(%c1_7)[%c-4476007420495882266] iter_args(%arg5 = %cst_4, %arg6 = %cst_5, %arg7 = %cst_6) -> (vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>) {
        %cst_9 = arith.constant dense<[[2], [-2], [3]]> : vector<3x1xindex>
        %cst_10 = arith.constant dense<[[-9223372036854775808], [-8588018283570199050], [9223372036854775807]]> : vector<3x1xindex>
        %cst_11 = arith.constant dense<[[32], [33], [-9223372036854775807]]> : vector<3x1xindex>
        affine.yield %cst_9, %cst_10, %cst_11 : vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>
      }
      %9:3 = affine.for %arg4 = 0 to 5 iter_args(%arg5 = %7#1, %arg6 = %c-1, %arg7 = %8#1) -> (vector<3x1xindex>, index, vector<3x1xindex>) {
        %cst_9 = arith.constant dense<0> : vector<3x1xindex>
        %c0 = arith.constant 0 : index
        affine.yield %cst_9, %c0, %cst_9 : vector<3x1xindex>, index, vector<3x1xindex>
      }
      %cst_8 = arith.constant dense<1> : vector<3x1xindex>
      %10 = arith.divsi %9#0, %cst_8 : vector<3x1xindex>
      affine.yield %10, %10, %10 : vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>
    }
    return %5#2, %2#1, %5#0, %5#1 : vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>, vector<3x1xindex>
  }
}

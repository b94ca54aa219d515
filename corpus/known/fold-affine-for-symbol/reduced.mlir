#map = affine_map<()[s0] -> (-3)>
#map1 = affine_map<()[s0] -> (0, s0)>
#map2 = affine_map<()[s0] -> (0)>
#map3 = affine_map<()[s0] -> (3, s0 - 4)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.for %arg2 = #map()[%arg1] to min #map1()[%arg1] step 3 iter_args(%arg3 = %arg0) -> (index) {
    %1 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg0) -> (index) {
      affine.yield %arg3 : index
    }
    %2:2 = affine.for %arg4 = #map2()[%1] to min #map3()[%1] iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (index, index) {
      affine.yield %arg6, %arg6 : index, index
    }
    affine.yield %2#1 : index
  }
  return %0 : index
}

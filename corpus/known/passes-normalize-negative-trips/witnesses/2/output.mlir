#map = affine_map<(d0) -> ((d0 - 4) * 3)>
#map1 = affine_map<()[s0, s1] -> (1, s0 * 3 - s1 - 12)>
#map2 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> index {
    %0 = affine.apply #map(%arg3)
    %1 = affine.for %arg6 = 0 to min #map1()[%arg3, %arg4] iter_args(%arg7 = %arg5) -> (index) {
      %2 = affine.apply #map2(%arg6)[%arg4]
      affine.yield %arg0 : index
    }
    return %1 : index
  }
}

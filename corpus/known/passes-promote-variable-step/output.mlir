#map = affine_map<()[s0, s1, s2] -> ((s1 - s0 + s2) floordiv s2)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<(d0)[s0, s1] -> ((d0 + s0) * s1)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %0 = affine.apply #map()[%arg0, %arg1, %arg2]
    affine.for %arg3 = 0 to #map1()[%0] {
      %1 = affine.apply #map2(%arg3)[%arg0, %arg2]
    }
    return
  }
}

#map = affine_map<(d0) -> ((d0 - 4) * 3)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0 + 1, d1)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> index {
    %0 = affine.apply #map(%arg3)
    %1 = affine.for %arg6 = #map1(%arg4, %0) to min #map2(%arg4, %0) iter_args(%arg7 = %arg5) -> (index) {
      affine.yield %arg0 : index
    }
    return %1 : index
  }
}

#map = affine_map<(d0, d1) -> (2)>
#map1 = affine_map<(d0, d1) -> (3, d0 - d1)>
#map2 = affine_map<()[s0] -> (2)>
#map3 = affine_map<()[s0] -> (4, s0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
    %0 = affine.for %arg7 = #map(%arg1, %arg2) to min #map1(%arg1, %arg2) step 2 iter_args(%arg8 = %arg0) -> (index) {
      %1 = affine.for %arg9 = #map2()[%arg6] to min #map3()[%arg6] iter_args(%arg10 = %arg7) -> (index) {
        affine.yield %arg10 : index
      }
      %2 = affine.linearize_index [%1, %1, %arg5, %arg3, %arg4] by (2, 2, 2, 2, 2) : index
      affine.yield %2 : index
    }
    return %0 : index
  }
}

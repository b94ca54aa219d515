#map = affine_map<(d0) -> (d0 - 4)>
#map1 = affine_map<(d0) -> (d0 - 2)>
module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
    %0 = affine.for %arg3 = -3 to -1 iter_args(%arg4 = %arg0) -> (i8) {
      %1:2 = affine.delinearize_index %arg3 into (2) : index, index
      %2:2 = affine.for %arg5 = #map(%1#0) to #map1(%1#0) iter_args(%arg6 = %arg2, %arg7 = %arg1) -> (i8, i8) {
        affine.yield %arg7, %arg7 : i8, i8
      }
      affine.yield %2#1 : i8
    }
    return %0 : i8
  }
}

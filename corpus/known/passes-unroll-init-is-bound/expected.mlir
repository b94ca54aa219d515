#map = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<()[s0] -> (0, (s0 floordiv 2) * 2)>
module {
  func.func @f(%arg0: index) -> index {
    %0 = affine.for %arg1 = 0 to #map()[%arg0] step 2 iter_args(%arg2 = %arg0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      %3 = affine.apply #map1(%arg1)
      %4 = arith.addi %2, %3 : index
      affine.yield %4 : index
    }
    %1 = affine.for %arg1 = max #map2()[%arg0] to %arg0 iter_args(%arg2 = %0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      affine.yield %2 : index
    }
    return %1 : index
  }
}

#map = affine_map<()[s0] -> (s0)>
#map1 = affine_map<(d0)[s0] -> (d0 * s0)>
#map2 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map3 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f(%arg0: i8, %arg1: memref<i8>) {
    %c-1 = arith.constant -1 : index
    %0 = affine.apply #map()[%c-1]
    %1 = affine.apply #map()[%c-1]
    %2 = affine.apply #map1(%0)[%1]
    affine.for %arg2 = 0 to %2 {
      %3 = affine.apply #map2(%arg2)[%1]
      %4 = affine.apply #map3(%arg2)[%1]
      affine.store %arg0, %arg1[] : memref<i8>
    }
    return
  }
}

#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = affine.apply #map(%c0)
    %c0_1 = arith.constant 0 : index
    %1 = affine.apply #map1(%c0)
    %c0_2 = arith.constant 0 : index
    %2 = affine.apply #map2(%c0)
    %c0_3 = arith.constant 0 : index
    return %c0 : index
  }
}

#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @f(%arg0: index) -> index {
    %c-3 = arith.constant -3 : index
    %c0 = arith.constant 0 : index
    %0 = affine.apply #map(%c-3)
    %c0_0 = arith.constant 0 : index
    %1 = affine.apply #map1(%c-3)
    %c0_1 = arith.constant 0 : index
    return %c-3 : index
  }
}

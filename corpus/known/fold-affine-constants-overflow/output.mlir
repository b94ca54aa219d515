#map = affine_map<()[s0] -> ((-s0) floordiv 2 - 4611686018427387904)>
module {
  func.func @f(%arg0: index) -> index {
    %0 = affine.apply #map()[%arg0]
    return %0 : index
  }
}

#map = affine_map<()[s0, s1] -> (s0, (-s1) floordiv 2 - 4611686018427387904)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.min #map()[%arg1, %arg0]
    return %0 : index
  }
}

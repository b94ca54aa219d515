#map = affine_map<()[s0, s1, s2] -> ((s0 - (s1 - s2)) floordiv 2)>
module {
  func.func @f(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.apply #map()[%c1, %arg0, %c9223372036854775807]
    return %0 : index
  }
}

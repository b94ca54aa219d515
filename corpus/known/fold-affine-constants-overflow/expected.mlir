#map = affine_map<()[s0, s1, s2, s3] -> (s0, (s1 - (s2 - s3)) floordiv 2)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.min #map()[%arg1, %c1, %arg0, %c9223372036854775807]
    return %0 : index
  }
}

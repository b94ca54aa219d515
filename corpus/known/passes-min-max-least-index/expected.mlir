#map = affine_map<(d0, d1)[s0] -> (d0 mod 2, s0 - 1, d1 * -8)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = affine.max #map(%arg1, %arg0)[%c-9223372036854775807]
    return %0 : index
  }
}

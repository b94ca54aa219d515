#map = affine_map<(d0) -> (2, -1, (d0 * 2) mod 4)>
#map1 = affine_map<()[s0] -> (s0 floordiv 6)>
#map2 = affine_map<(d0) -> ((d0 floordiv 4) floordiv 6)>
#map3 = affine_map<(d0)[s0] -> (s0 ceildiv 6, d0 mod 4)>
#map4 = affine_map<(d0, d1)[s0] -> (d0 mod 2, s0 - 1, d1 * -8)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d0 mod 2, d1 - d2)>
#map6 = affine_map<(d0) -> (d0)>
#map7 = affine_map<()[s0] -> (s0, s0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0 - d1, -d2, d3 mod 6)>
#map9 = affine_map<(d0) -> (d0 * 6 + 5, d0 * 6 + 5)>
#map10 = affine_map<(d0) -> (2, d0)>
#map11 = affine_map<(d0)[s0] -> (7, 0, 0)>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, d2 * -4)>
module {
  func.func @f0(%arg0: index) -> index {
    %0 = affine.min #map(%arg0)
    return %0 : index
  }
  func.func @f1(%arg0: index) -> (index, index) {
    %0 = affine.max #map1()[%arg0]
    %1 = affine.apply #map2(%0)
    %2 = affine.max #map3(%0)[%0]
    return %1, %2 : index, index
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index, index, index) {
    %c4294967296 = arith.constant 4294967296 : index
    %c-627634883546475172 = arith.constant -627634883546475172 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = affine.max #map4(%c-627634883546475172, %arg0)[%c-9223372036854775807]
    %1 = affine.max #map5(%arg0, %arg1, %0)
    %c-9223372036854775806 = arith.constant -9223372036854775806 : index
    %c0 = arith.constant 0 : index
    %2 = affine.apply #map6(%c0)
    %3 = affine.max #map7()[%2]
    %4 = affine.max #map8(%c4294967296, %1, %c-9223372036854775806, %3)
    %5 = affine.max #map9(%4)
    %6 = affine.max #map10(%arg0)
    %c-255 = arith.constant -255 : index
    %7 = affine.max #map11(%arg2)[%c-255]
    %8 = affine.max #map12(%7, %5, %arg2)
    return %5, %6, %8, %0, %1, %4 : index, index, index, index, index, index
  }
}

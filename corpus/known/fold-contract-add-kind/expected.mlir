#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<1xi8>, %arg1: vector<1xi8>, %arg2: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<mul>} %arg0, %arg1, %c0_i8 : vector<1xi8>, vector<1xi8> into i8
    %1 = arith.addi %0, %arg2 : i8
    return %1 : i8
  }
}

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<1xi8>, %arg1: i8, %arg2: vector<1xi8>) -> i8 {
    %cst = arith.constant dense<true> : vector<1xi1>
    %0 = vector.mask %cst { vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg2, %arg1 : vector<1xi8>, vector<1xi8> into i8 } : vector<1xi1> -> i8
    return %0 : i8
  }
}

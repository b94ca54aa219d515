#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<3x1xf64>, %arg1: vector<3x1x1xf64>, %arg2: vector<3x1xf64>) -> vector<3x1xf64> {
    %cst = arith.constant dense<-2.000000e+00> : vector<3x1xf64>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg2, %cst : vector<3x1x1xf64>, vector<3x1xf64> into vector<3x1xf64>
    %1 = arith.minnumf %0, %arg0 : vector<3x1xf64>
    %2 = arith.minimumf %1, %0 : vector<3x1xf64>
    return %2 : vector<3x1xf64>
  }
  func.func @f1(%arg0: vector<4xf32>, %arg1: vector<4xf32>, %arg2: f32, %arg3: vector<1xindex>, %arg4: index) -> (vector<4xi1>, vector<4xf32>, i1, index) {
    %cst = arith.constant dense<false> : vector<1xi1>
    %0 = math.isnan %arg0 : vector<4xf32>
    %1 = math.copysign %arg1, %arg1 : vector<4xf32>
    %2 = math.absf %1 : vector<4xf32>
    %3 = math.isfinite %arg2 : f32
    %4 = vector.mask %cst { vector.multi_reduction <add>, %arg3, %arg4 [0] : vector<1xindex> to index } : vector<1xi1> -> index
    return %0, %2, %3, %4 : vector<4xi1>, vector<4xf32>, i1, index
  }
}

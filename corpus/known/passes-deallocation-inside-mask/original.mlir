#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: vector<1xi1>, %arg4: index, %arg5: index, %arg6: memref<1x4xi8>) -> vector<1xi8> {
    %0 = vector.mask %arg3 { vector.transfer_read %arg6[%arg5, %arg4], %arg0 {in_bounds = [true], permutation_map = #map} : memref<1x4xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
    return %0 : vector<1xi8>
  }
}

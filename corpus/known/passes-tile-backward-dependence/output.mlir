#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 3)>
#map2 = affine_map<(d0) -> (d0 + 3, 4)>
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 3 step 3 {
      affine.for %arg3 = 0 to 4 step 3 {
        affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
          affine.for %arg5 = #map(%arg3) to min #map2(%arg3) {
            %0 = affine.load %arg0[%arg5 mod 2 + 2] : memref<4xi8>
            %1 = arith.addi %0, %arg1 : i8
            affine.store %1, %arg0[%arg5] : memref<4xi8>
          }
        }
      }
    }
    return
  }
}

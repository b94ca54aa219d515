#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 * 2 + 1)>
module {
  func.func @f(%arg0: memref<3x8xi8>) {
    affine.for %arg1 = 0 to 2 step 2 {
      affine.for %arg2 = 0 to 4 step 2 {
        affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
          affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
            %0 = affine.apply #map2(%arg4)
            %1 = memref.load %arg0[%arg3, %0] : memref<3x8xi8>
            affine.store %1, %arg0[%arg3 + 1, %arg4] : memref<3x8xi8>
          }
        }
      }
    }
    return
  }
}

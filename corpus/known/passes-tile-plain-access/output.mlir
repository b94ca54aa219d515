#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 7)>
#map2 = affine_map<(d0)[s0] -> (d0 + 2, s0)>
#map3 = affine_map<(d0) -> (8, d0 + 3)>
#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: memref<9x9xi8>, %arg1: index, %arg2: i8, %arg3: index, %arg4: index) {
    affine.for %arg5 = 0 to 7 step 2 {
      affine.for %arg6 = 0 to %arg4 step 2 {
        affine.for %arg7 = #map(%arg5) to min #map1(%arg5) {
          affine.for %arg8 = #map(%arg6) to min #map2(%arg6)[%arg4] {
            affine.if #set(%arg7) {
              %0 = memref.load %arg0[%arg1, %arg8] : memref<9x9xi8>
              affine.store %0, %arg0[symbol(%arg3) + 1, %arg8] : memref<9x9xi8>
            } else {
              affine.for %arg9 = #map(%arg8) to min #map3(%arg8) {
                affine.store %arg2, %arg0[%arg8, %arg9] : memref<9x9xi8>
              }
            }
          }
        }
      }
    }
    return
  }
}

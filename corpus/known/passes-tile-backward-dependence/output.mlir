#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 3)>
#map2 = affine_map<(d0) -> (d0 + 3, 2)>
#set = affine_set<(d0) : (-d0 - 1 >= 0)>
module {
  func.func @f(%arg0: memref<8x9xi8>, %arg1: i8, %arg2: index) {
    affine.for %arg3 = 0 to 3 step 3 {
      affine.for %arg4 = -2 to 2 step 3 {
        affine.if #set(%arg4) {
          affine.for %arg5 = #map(%arg3) to #map1(%arg3) {
            affine.for %arg6 = #map(%arg4) to #map1(%arg4) {
              %0 = affine.load %arg0[%arg6 mod 2 + 2, %arg2] : memref<8x9xi8>
              %1 = arith.addi %arg1, %0 : i8
              affine.store %1, %arg0[%arg6 + 2, %arg2] : memref<8x9xi8>
            }
          }
        } else {
          affine.for %arg5 = #map(%arg3) to #map1(%arg3) {
            affine.for %arg6 = #map(%arg4) to min #map2(%arg4) {
              %0 = affine.load %arg0[%arg6 mod 2 + 2, %arg2] : memref<8x9xi8>
              %1 = arith.addi %arg1, %0 : i8
              affine.store %1, %arg0[%arg6 + 2, %arg2] : memref<8x9xi8>
            }
          }
        }
      }
    }
    return
  }
}

#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0 + 2)>
#map3 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f(%arg0: memref<5x5xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index, %arg5: index) {
    affine.for %arg6 = 0 to #map()[%arg4] step 4 {
      affine.store %arg1, %arg0[0, (%arg5 + %arg6) mod 5] : memref<5x5xi8>
      %0 = affine.apply #map1(%arg6)
      affine.store %arg1, %arg0[0, (%arg5 + %0) mod 5] : memref<5x5xi8>
      %1 = affine.apply #map2(%arg6)
      affine.store %arg1, %arg0[0, (%arg5 + %1) mod 5] : memref<5x5xi8>
      %2 = affine.apply #map3(%arg6)
      affine.store %arg1, %arg0[0, (%arg5 + %2) mod 5] : memref<5x5xi8>
    }
    affine.for %arg6 = #map()[%arg4] to %arg4 {
      affine.store %arg1, %arg0[0, (%arg5 + %arg6) mod 5] : memref<5x5xi8>
    }
    return
  }
}

#map = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8, %arg2: i8) {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg1, %arg0[%arg3] : memref<4xi8>
      %0 = affine.load %arg0[%arg3] : memref<4xi8>
      %1 = affine.apply #map(%arg3)
      memref.store %arg2, %arg0[%1] : memref<4xi8>
    }
    return
  }
}

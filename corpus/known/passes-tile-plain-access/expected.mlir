#map = affine_map<(d0) -> (d0 * 2 + 1)>
module {
  func.func @f(%arg0: memref<3x8xi8>) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.apply #map(%arg2)
        %1 = memref.load %arg0[%arg1, %0] : memref<3x8xi8>
        affine.store %1, %arg0[%arg1 + 1, %arg2] : memref<3x8xi8>
      }
    }
    return
  }
}

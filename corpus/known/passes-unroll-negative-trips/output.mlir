#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
module {
  func.func @f(%arg0: memref<i8>, %arg1: i8, %arg2: index) {
    affine.for %arg3 = 0 to #map()[%arg2] step 4 {
      affine.store %arg1, %arg0[] : memref<i8>
      affine.store %arg1, %arg0[] : memref<i8>
      affine.store %arg1, %arg0[] : memref<i8>
      affine.store %arg1, %arg0[] : memref<i8>
    }
    affine.for %arg3 = #map()[%arg2] to %arg2 {
      affine.store %arg1, %arg0[] : memref<i8>
    }
    return
  }
}

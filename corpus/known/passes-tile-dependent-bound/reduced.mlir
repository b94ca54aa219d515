#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0) -> ((-d0 + 6) ceildiv 3)>
module {
  func.func @f(%arg0: index) {
    affine.for %arg1 = max #map()[%arg0] to 6 {
      affine.for %arg2 = 0 to #map1(%arg1) {
      }
    }
    return
  }
}

#map = affine_map<()[s0] -> (s0, 6)>
module {
  func.func @f(%arg0: index) {
    affine.for %arg1 = 1 to min #map()[%arg0] step 3 {
    }
    return
  }
}

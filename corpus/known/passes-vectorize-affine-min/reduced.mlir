#map = affine_map<(d0) -> (d0 floordiv 2, d0)>
module {
  func.func @f(%arg0: index) {
    affine.for %arg1 = 0 to 4 step 3 {
      %0 = affine.min #map(%arg0)
    }
    return
  }
}

#map = affine_map<()[s0, s1, s2] -> ((s1 - s0 + s2) floordiv s2)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<(d0)[s0, s1] -> ((d0 + s0) * s1)>
module {
  func.func @f(%arg0: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = arith.select %arg0, %c1, %c2 : index
    %1 = affine.apply #map()[%c1, %c2, %0]
    affine.for %arg1 = 0 to #map1()[%1] {
      %2 = affine.apply #map2(%arg1)[%c1, %0]
      func.call @use(%2) : (index) -> ()
    }
    return
  }
  func.func private @use(index)
}

#map = affine_map<(d0, d1) -> (d0 - d1 mod 8)>
#map1 = affine_map<(d0) -> (d0 mod 8)>
#map2 = affine_map<() -> (6)>
module {
  func.func @f0(%arg0: index) -> (i1, i1) {
    %c3087412097587775972 = arith.constant 3087412097587775972 : index
    %c-403273241 = arith.constant -403273241 : index
    %0 = arith.minui %arg0, %c-403273241 : index
    %1 = affine.apply #map(%c3087412097587775972, %0)
    %2 = affine.apply #map1(%1)
    %c6 = arith.constant 6 : index
    %3 = arith.cmpi ult, %2, %c6 : index
    %4 = affine.apply #map2()
    %c30 = arith.constant 30 : index
    %5 = arith.cmpi ult, %4, %c30 : index
    return %3, %5 : i1, i1
  }
}

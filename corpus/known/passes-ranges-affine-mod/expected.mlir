#map = affine_map<(d0) -> ((d0 mod 8 + 1) mod 8)>
module {
  func.func @f(%arg0: index) -> i1 {
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map(%arg0)
    %1 = arith.cmpi ult, %0, %c1 : index
    return %1 : i1
  }
}

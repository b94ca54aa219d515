#map = affine_map<(d0) -> (d0 * 2 + 9223372036854775807)>
module {
  func.func @f(%arg0: i8) -> i8 {
    %0 = affine.parallel (%arg1) = (0) to (3) reduce ("addi") -> (i8) {
      %1 = affine.apply #map(%arg1)
      affine.yield %arg0 : i8
    }
    return %0 : i8
  }
}

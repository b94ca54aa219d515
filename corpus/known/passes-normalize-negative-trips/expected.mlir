#map = affine_map<() -> (1, -1)>
module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = affine.for %arg2 = 0 to min #map() iter_args(%arg3 = %arg0) -> (i8) {
      affine.yield %arg1 : i8
    }
    return %0 : i8
  }
}

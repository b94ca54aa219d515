module {
  func.func @f(%arg0: i8) -> i8 {
    %0 = affine.parallel (%arg1) = (9223372036854775807) to (-9223372036854775804) step (2) reduce ("addi") -> (i8) {
      affine.yield %arg0 : i8
    }
    return %0 : i8
  }
}

module {
  func.func @f() -> i8 {
    %0 = ub.poison : i8
    return %0 : i8
  }
}

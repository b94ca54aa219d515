module {
  func.func @f() -> index {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = affine.linearize_index [%0, %c0, %c0] by (2, %c0) : index
    return %1 : index
  }
}

module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.linearize_index disjoint [%arg0, %arg1] by (1, 4) : index
    return %0 : index
  }
}

module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = ub.poison : index
    %1 = affine.linearize_index disjoint [%arg2, %arg0, %arg1] by (3, %0) : index
    return %1 : index
  }
}

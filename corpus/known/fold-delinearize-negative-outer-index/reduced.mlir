module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.linearize_index disjoint [%arg1, %arg0] by (4, 6) : index
    %1:4 = affine.delinearize_index %0 into (2, 4, 6) : index, index, index, index
    return %1#2 : index
  }
}

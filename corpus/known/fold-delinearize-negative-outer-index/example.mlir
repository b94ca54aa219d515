func.func @f(%outer: index, %inner: index) -> (index, index) {
  %0 = affine.linearize_index disjoint [%outer, %inner] by (4, 6) : index
  %1:3 = affine.delinearize_index %0 into (4, 6) : index, index, index
  return %1#0, %1#1 : index, index
}

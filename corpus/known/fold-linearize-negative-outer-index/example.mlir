func.func @f(%outer: index, %inner: index) -> index {
  %0 = affine.linearize_index disjoint [%outer, %inner] by (1, 4) : index
  return %0 : index
}

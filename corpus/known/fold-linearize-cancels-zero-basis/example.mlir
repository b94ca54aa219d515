func.func @f(%x: index, %y: index) -> index {
  %0:3 = affine.delinearize_index %x into (4, 2) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1, %y] by (0, 4, 2) : index
  return %1 : index
}

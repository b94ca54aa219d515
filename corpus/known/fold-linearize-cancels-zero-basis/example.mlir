func.func @f(%x: index) -> index {
  %0:3 = affine.delinearize_index %x into (4, 2) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (0, 4) : index
  return %1 : index
}

func.func @f(%a: index, %b: index) -> index {
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 + s1) * 2)>()[%a, %b]
  return %0 : index
}

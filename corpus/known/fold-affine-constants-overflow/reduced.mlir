func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %max = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0, s1, s2] -> ((s0 - (s1 - s2)) floordiv 2)>()[%c1, %arg0, %max]
  return %0 : index
}

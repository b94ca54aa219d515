func.func @f(%i: index) -> index {
  %least = arith.constant -9223372036854775808 : index
  %0 = affine.max affine_map<(d0)[s0] -> (d0 mod 2, s0)>(%i)[%least]
  return %0 : index
}

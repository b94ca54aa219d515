func.func @f(%a: index, %b: index, %then: i8, %else: i8) -> i8 {
  %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%a, %b]
  %1 = affine.if affine_set<(d0) : (d0 * 2 >= 0)>(%0) -> i8 {
    affine.yield %then : i8
  } else {
    affine.yield %else : i8
  }
  return %1 : i8
}

func.func @f(%a: index) -> i1 {
  %max_even = arith.constant 9223372036854775806 : index
  %0 = affine.apply affine_map<()[s0] -> ((s0 - 1) * 2)>()[%a]
  %1 = arith.cmpi eq, %0, %max_even : index
  return %1 : i1
}

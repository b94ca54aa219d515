func.func @main() -> index {
  %0 = arith.constant 4611686018427387902 : index
  return %0 : index
}
func.func @f(%x: index) -> index {
  %max = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s1 + 1) floordiv 2)>()[%max, %x]
  return %0 : index
}

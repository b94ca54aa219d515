func.func @f(%m: index) -> index {
  %n = arith.constant -9223372036854775807 : index
  %q = index.floordivs %n, %m
  return %q : index
}

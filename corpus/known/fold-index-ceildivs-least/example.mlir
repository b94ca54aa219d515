func.func @f() -> index {
  %min = index.constant -9223372036854775808
  %two = index.constant 2
  %0 = index.ceildivs %min, %two
  return %0 : index
}

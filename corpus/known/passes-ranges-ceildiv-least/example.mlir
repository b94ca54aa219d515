func.func @f() -> i8 {
  %min = arith.constant -128 : i8
  %c2 = arith.constant 2 : i8
  %0 = arith.ceildivsi %min, %c2 : i8
  return %0 : i8
}

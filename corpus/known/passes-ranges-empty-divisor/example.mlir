func.func @f(%x: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0 = arith.subi %c0, %c1 overflow<nuw> : i8
  %1 = arith.floordivsi %x, %0 : i8
  return %1 : i8
}

func.func @f(%x: i8) -> i16 {
  %c7 = arith.constant 7 : i16
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.remui %0, %c7 : i16
  return %1 : i16
}

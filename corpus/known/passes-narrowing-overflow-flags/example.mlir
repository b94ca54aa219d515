func.func @f(%x: i16) -> i16 {
  %c64 = arith.constant 64 : i16
  %0 = arith.minui %x, %c64 : i16
  %1 = arith.addi %0, %0 overflow<nsw> : i16
  return %1 : i16
}

func.func @f1(%arg0: i128, %arg1: i128) -> i128 {
  %0 = arith.floordivsi %arg0, %arg1 : i128
  return %0 : i128
}

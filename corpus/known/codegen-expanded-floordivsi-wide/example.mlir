func.func @f(%n: i128, %m: i128) -> i128 {
  %0 = arith.floordivsi %n, %m : i128
  return %0 : i128
}

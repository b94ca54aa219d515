func.func @floordiv(%n: i128, %m: i128) -> i128 {
  %0 = arith.floordivsi %n, %m : i128
  return %0 : i128
}
// floordivsi(-1, 2) is -1, so its high bits are all set.
func.func @main() -> i32 {
  %n = arith.constant -1 : i128
  %m = arith.constant 2 : i128
  %c64 = arith.constant 64 : i128
  %0 = call @floordiv(%n, %m) : (i128, i128) -> i128
  %1 = arith.shrui %0, %c64 : i128
  %2 = arith.trunci %1 : i128 to i32
  return %2 : i32
}

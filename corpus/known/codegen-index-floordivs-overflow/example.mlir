func.func @floordiv(%n: index, %m: index) -> index {
  %0 = index.floordivs %n, %m
  return %0 : index
}
func.func @main() -> i64 {
  %n = arith.constant -9223372036854775807 : index
  %m = arith.constant -1 : index
  %0 = call @floordiv(%n, %m) : (index, index) -> index
  %1 = arith.index_cast %0 : index to i64
  return %1 : i64
}

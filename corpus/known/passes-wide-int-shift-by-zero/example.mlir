func.func @f(%x: i64, %amount: i64) -> i64 {
  %0 = arith.shrui %x, %amount : i64
  return %0 : i64
}

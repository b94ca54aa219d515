func.func @f(%x: i8, %amount: i8) -> i8 {
  %0 = arith.extui %x : i8 to i64
  %1 = arith.extui %amount : i8 to i64
  %2 = arith.shrui %0, %1 : i64
  %3 = arith.trunci %2 : i64 to i8
  return %3 : i8
}

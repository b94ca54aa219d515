func.func @f() -> i64 {
  %0 = index.constant -1
  %1 = index.castu %0 : index to i64
  return %1 : i64
}

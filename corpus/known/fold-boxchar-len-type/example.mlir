func.func @f(%chars: !fir.ref<!fir.char<1>>, %len: i32) -> i64 {
  %0 = fir.emboxchar %chars, %len : (!fir.ref<!fir.char<1>>, i32) -> !fir.boxchar<1>
  %1 = fir.boxchar_len %0 : (!fir.boxchar<1>) -> i64
  return %1 : i64
}

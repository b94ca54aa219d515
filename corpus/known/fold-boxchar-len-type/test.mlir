// RUN: fir-opt %s --canonicalize | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: i32, %arg1: !fir.ref<!fir.char<1>>) -> i64 {
  %0 = fir.emboxchar %arg1, %arg0 : (!fir.ref<!fir.char<1>>, i32) -> !fir.boxchar<1>
  %1 = fir.boxchar_len %0 : (!fir.boxchar<1>) -> i64
  return %1 : i64
}

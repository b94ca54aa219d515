// RUN: fir-opt %s --abstract-result=abstract-result-as-box | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func private @f() -> !fir.array<3x!fir.char<1>>
func.func @g(%arg0: i32, %arg1: !fir.ref<!fir.array<3x!fir.char<1>>>) {
  %c3_i32 = arith.constant 3 : i32
  %0 = fir.shape %c3_i32 : (i32) -> !fir.shape<1>
  %1 = fir.call @f() : () -> !fir.array<3x!fir.char<1>>
  fir.save_result %1 to %arg1(%0) typeparams %arg0 : !fir.array<3x!fir.char<1>>, !fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>, i32
  return
}

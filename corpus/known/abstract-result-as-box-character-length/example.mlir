!array = !fir.array<3x!fir.char<1>>
func.func private @f() -> !array
func.func @g(%buffer: !fir.ref<!array>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %shape = fir.shape %c3 : (index) -> !fir.shape<1>
  %0 = fir.call @f() : () -> !array
  fir.save_result %0 to %buffer(%shape) typeparams %c1 : !array, !fir.ref<!array>, !fir.shape<1>, index
  return
}

module {
  func.func private @f(!fir.box<!fir.array<3x!fir.char<1>>>)
  func.func @g(%arg0: !fir.ref<!fir.array<3x!fir.char<1>>>) {
    %0 = fir.alloca !fir.array<3x!fir.char<1>>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %c3_0 = arith.constant 3 : index
    %2 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %3 = fir.embox %0(%2) : (!fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.char<1>>>
    fir.call @f(%3) : (!fir.box<!fir.array<3x!fir.char<1>>>) -> ()
    fir.copy %0 to %arg0 : !fir.ref<!fir.array<3x!fir.char<1>>>, !fir.ref<!fir.array<3x!fir.char<1>>>
    return
  }
}

module {
  func.func private @use(i8)
  func.func @f(%arg0: i8) {
    %c1_i8 = arith.constant 1 : i8
    %c-127_i8 = arith.constant -127 : i8
    scf.for unsigned %arg1 = %arg0 to %c-127_i8 step %c1_i8  : i8 {
      func.call @use(%arg1) : (i8) -> ()
    }
    return
  }
}

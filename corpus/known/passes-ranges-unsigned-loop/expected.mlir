module {
  func.func @f(%arg0: i8) -> i8 {
    %c100_i8 = arith.constant 100 : i8
    %c-127_i8 = arith.constant -127 : i8
    %0 = scf.for unsigned %arg1 = %arg0 to %c-127_i8 step %c100_i8 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
      scf.yield %arg1 : i8
    }
    return %0 : i8
  }
}

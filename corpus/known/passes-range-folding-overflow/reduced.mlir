module {
  func.func @f(%arg0: i16, %arg1: i16, %arg2: i16) {
    %c0_i16 = arith.constant 0 : i16
    scf.for %arg3 = %c0_i16 to %arg1 step %arg0  : i16 {
      %0 = arith.addi %arg3, %arg2 : i16
    }
    return
  }
}

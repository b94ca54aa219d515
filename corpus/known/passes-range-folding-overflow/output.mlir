module {
  func.func @f(%arg0: i16, %arg1: i16, %arg2: i16) {
    %c0_i16 = arith.constant 0 : i16
    %0 = arith.addi %c0_i16, %arg2 : i16
    %1 = arith.addi %arg1, %arg2 : i16
    scf.for %arg3 = %0 to %1 step %arg0  : i16 {
    }
    return
  }
}

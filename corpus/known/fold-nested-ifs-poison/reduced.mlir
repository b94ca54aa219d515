func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) -> i8 {
  %0 = arith.addi %arg1, %arg2 overflow<nsw> : i8
  %1 = arith.cmpi slt, %0, %arg1 : i8
  %2 = scf.if %arg0 -> (i8) {
    %3 = scf.if %1 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      scf.yield %arg1 : i8
    }
    scf.yield %3 : i8
  } else {
    scf.yield %arg1 : i8
  }
  return %2 : i8
}

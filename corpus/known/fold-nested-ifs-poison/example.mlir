func.func @f(%x: i8, %a: i8, %b: i8) -> i8 {
  %max = arith.constant 127 : i8
  %c1 = arith.constant 1 : i8
  %outer = arith.cmpi ne, %x, %max : i8
  %next = arith.addi %x, %c1 overflow<nsw> : i8
  %inner = arith.cmpi slt, %next, %a : i8
  %0 = scf.if %outer -> (i8) {
    %1 = scf.if %inner -> (i8) {
      scf.yield %a : i8
    } else {
      scf.yield %b : i8
    }
    scf.yield %1 : i8
  } else {
    scf.yield %b : i8
  }
  return %0 : i8
}

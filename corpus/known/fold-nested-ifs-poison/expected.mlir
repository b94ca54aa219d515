module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
    %false = arith.constant false
    %c127_i8 = arith.constant 127 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.cmpi ne, %arg0, %c127_i8 : i8
    %1 = arith.addi %arg0, %c1_i8 overflow<nsw> : i8
    %2 = arith.cmpi slt, %1, %arg1 : i8
    %3 = arith.select %0, %2, %false : i1
    %4 = arith.select %3, %arg1, %arg2 : i8
    return %4 : i8
  }
}

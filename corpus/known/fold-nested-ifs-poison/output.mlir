module {
  func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) -> i8 {
    %0 = arith.addi %arg1, %arg2 overflow<nsw> : i8
    %1 = arith.cmpi slt, %0, %arg1 : i8
    %2 = arith.andi %arg0, %1 : i1
    %3 = arith.select %2, %arg2, %arg1 : i8
    return %3 : i8
  }
}

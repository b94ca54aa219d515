module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i8, %arg3: i8) -> i8 {
    %0 = arith.addi %arg0, %arg1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %1 = arith.muli %arg0, %c2 overflow<nsw> : index
    %c2_0 = arith.constant 2 : index
    %2 = arith.muli %arg1, %c2_0 overflow<nsw> : index
    %3 = arith.addi %1, %2 : index
    %4 = arith.cmpi sge, %3, %c0 : index
    %5 = scf.if %4 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      scf.yield %arg3 : i8
    }
    return %5 : i8
  }
}

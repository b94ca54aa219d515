module {
  func.func @f(%arg0: i8, %arg1: i1, %arg2: i8) -> i8 {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %0 = scf.parallel (%arg3, %arg4) = (%c-1, %c-1) to (%c0, %c0) step (%c1, %c1) init (%arg2) -> i8 {
      %c0_i8 = arith.constant 0 : i8
      scf.reduce(%c0_i8 : i8) {
      ^bb0(%arg5: i8, %arg6: i8):
        %2 = arith.addi %arg5, %arg6 : i8
        scf.reduce.return %2 : i8
      }
    }
    %1 = scf.while (%arg3 = %0) : (i8) -> i8 {
      scf.condition(%arg1) %arg3 : i8
    } do {
    ^bb0(%arg3: i8):
      scf.yield %arg0 : i8
    }
    return %1 : i8
  }
}

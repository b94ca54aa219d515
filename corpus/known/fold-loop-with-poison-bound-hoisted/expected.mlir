module {
  func.func @f(%arg0: index, %arg1: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = ub.poison : index
    %1 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (i8) {
      %2 = scf.for %arg4 = %c0 to %0 step %c1 iter_args(%arg5 = %arg1) -> (i8) {
        %3 = arith.addi %arg5, %arg5 : i8
        scf.yield %3 : i8
      }
      scf.yield %2 : i8
    }
    return %1 : i8
  }
}

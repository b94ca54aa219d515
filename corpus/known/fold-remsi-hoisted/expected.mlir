module {
  func.func @f(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i8) {
      %1 = arith.remsi %arg1, %arg2 : i8
      scf.yield %1 : i8
    }
    return %0 : i8
  }
}

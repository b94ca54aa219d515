module {
  func.func @f2(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.addi %arg2, %c-2_i32 overflow<nuw> : i32
    %1 = scf.for %arg4 = %0 to %arg1 step %arg3 iter_args(%arg5 = %arg0) -> (i32)  : i32 {
      scf.yield %arg4 : i32
    }
    return %1 : i32
  }
}

module {
  func.func @f2(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.subi %c2_i32, %arg2 overflow<nsw, nuw> : i32
    %1 = arith.subi %c0_i32, %0 overflow<nuw> : i32
    %2 = scf.for %arg4 = %1 to %arg1 step %arg3 iter_args(%arg5 = %arg0) -> (i32)  : i32 {
      scf.yield %arg4 : i32
    }
    return %2 : i32
  }
}

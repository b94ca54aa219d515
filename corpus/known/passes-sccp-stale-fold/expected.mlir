module {
  func.func @f(%arg0: index, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %c0_i32, %arg4 = %c0_i32) -> (i32, i32) {
      %1 = arith.addi %arg3, %arg1 : i32
      %2 = arith.subi %1, %arg1 : i32
      scf.yield %c1_i32, %2 : i32, i32
    }
    return %0#1 : i32
  }
}

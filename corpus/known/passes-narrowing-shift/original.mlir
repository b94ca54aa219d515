module {
  func.func @f0(%arg0: i32) -> i32 {
    %0 = arith.ceildivui %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @f1(%arg0: i8) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c127_i8 = arith.constant 127 : i8
    %c9_i8 = arith.constant 9 : i8
    %0 = arith.andi %arg0, %c9_i8 : i8
    %c5_i8 = arith.constant 5 : i8
    %1 = arith.addi %0, %c5_i8 : i8
    %c0_i8_0 = arith.constant 0 : i8
    %2 = scf.for %arg1 = %c-1_i8 to %c0_i8 step %c127_i8 iter_args(%arg2 = %1) -> (i8)  : i8 {
      %3 = arith.addi %arg1, %c0_i8_0 overflow<nsw, nuw> : i8
      %4 = arith.subi %3, %arg2 overflow<nsw, nuw> : i8
      scf.yield %4 : i8
    }
    return %2 : i8
  }
  func.func @f2(%arg0: i16) -> i128 {
    %0 = arith.extsi %arg0 : i16 to i128
    %c102_i128 = arith.constant 102 : i128
    %1 = arith.shrsi %0, %c102_i128 : i128
    %c1_i128 = arith.constant 1 : i128
    %2 = arith.shrsi %1, %c1_i128 : i128
    return %2 : i128
  }
}

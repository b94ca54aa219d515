module {
  func.func @f0(%arg0: i32, %arg1: i8) -> i32 {
    %c13_i32 = arith.constant 13 : i32
    %0 = arith.minsi %arg0, %c13_i32 : i32
    %c11_i32 = arith.constant 11 : i32
    %1 = arith.maxsi %0, %c11_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.andi %arg0, %c0_i32 : i32
    %c-2_i32 = arith.constant -2 : i32
    %3 = arith.addi %2, %c-2_i32 : i32
    %c21_i32 = arith.constant 21 : i32
    %4 = arith.extui %arg1 : i8 to i32
    %5 = arith.minsi %c21_i32, %4 : i32
    %6 = arith.shli %3, %5 : i32
    %7 = arith.ceildivui %1, %6 : i32
    %8 = arith.shrui %7, %7 : i32
    return %8 : i32
  }
  func.func @f1(%arg0: i8, %arg1: index, %arg2: index) -> index {
    %0 = arith.index_cast %arg0 : i8 to index
    %c-2 = arith.constant -2 : index
    %1 = arith.maxsi %c-2, %arg1 : index
    %2 = arith.remui %0, %1 : index
    %c11 = arith.constant 11 : index
    %3 = arith.minui %arg2, %c11 : index
    %4 = arith.shrui %2, %3 : index
    return %4 : index
  }
}

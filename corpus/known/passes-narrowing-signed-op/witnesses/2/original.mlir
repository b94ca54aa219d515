module {
  func.func @f0(%arg0: index, %arg1: i16, %arg2: i1, %arg3: i3) -> (index, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.andi %arg0, %c0 : index
    %c-1 = arith.constant -1 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = arith.index_cast %arg1 : i16 to index
    %c42 = arith.constant 42 : index
    %3 = arith.minsi %arg0, %c42 : index
    %c4 = arith.constant 4 : index
    %4 = arith.maxsi %3, %c4 : index
    %5 = arith.minui %2, %4 : index
    %6 = arith.remui %1, %5 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %7 = arith.select %arg2, %c1, %c3 : index
    %8 = arith.index_cast %arg3 : i3 to index
    %9 = arith.divui %7, %8 : index
    %c8 = arith.constant 8 : index
    %10 = arith.minsi %arg0, %c8 : index
    %c4_0 = arith.constant 4 : index
    %11 = arith.maxsi %10, %c4_0 : index
    %12 = arith.divsi %9, %11 : index
    return %6, %12 : index, index
  }
}

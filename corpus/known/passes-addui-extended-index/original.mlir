module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index) {
    %0 = arith.subi %arg0, %arg1 : index
    %low, %high = arith.mului_extended %0, %arg0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.divui %low, %c1 : index
    %2 = arith.divui %arg0, %low exact : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %3 = arith.andi %2, %c-9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %4 = arith.andi %2, %c9223372036854775807 : index
    %low_0, %high_1 = arith.mului_extended %3, %4 : index
    %c4097 = arith.constant 4097 : index
    %5 = arith.andi %low_0, %c4097 : index
    %low_2, %high_3 = arith.mulsi_extended %5, %arg1 : index
    %low_4, %high_5 = arith.mului_extended %1, %high_3 : index
    return %low_4, %low_2, %high_5 : index, index, index
  }
  func.func @f1(%arg0: i64) -> i64 {
    %0 = math.ipowi %arg0, %arg0 : i64
    %c1_i64 = arith.constant 1 : i64
    %1 = math.ipowi %0, %c1_i64 : i64
    return %1 : i64
  }
  func.func @f2(%arg0: index) -> (index, i1) {
    %c-1 = arith.constant -1 : index
    %0 = arith.andi %arg0, %c-1 : index
    %sum, %overflow = arith.addui_extended %0, %arg0 : index, i1
    return %sum, %overflow : index, i1
  }
}

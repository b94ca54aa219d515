module {
  func.func @f0(%arg0: index, %arg1: i128) -> (i128, i128, i128) {
    %0 = index.castu %arg0 : index to i128
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %1 = index.castu %c9223372036854775807 : index to i128
    %2 = arith.shli %0, %1 : i128
    %c2_i128 = arith.constant 2 : i128
    %3 = arith.minui %arg1, %c2_i128 : i128
    %4 = arith.shrui %2, %3 : i128
    return %4, %1, %2 : i128, i128, i128
  }
}

module {
  func.func @f(%arg0: index) -> i1 {
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c2 = arith.constant 2 : index
    %0 = arith.muli %arg0, %c2 : index
    %c-2 = arith.constant -2 : index
    %1 = arith.addi %0, %c-2 : index
    %2 = arith.cmpi eq, %1, %c9223372036854775806 : index
    return %2 : i1
  }
}

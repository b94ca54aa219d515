module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c2 = arith.constant 2 : index
    %0 = arith.muli %arg0, %c2 : index
    %1 = arith.muli %arg1, %c2 : index
    %2 = arith.addi %0, %1 : index
    return %2 : index
  }
}

module {
  func.func @f(%arg0: index, %arg1: memref<2xi8, strided<[?]>>) -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    return %c0 : index
  }
}

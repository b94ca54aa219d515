module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<2x3xi32, strided<[?, ?], offset: ?>>) -> index {
    %c0 = arith.constant 0 : index
    return %c0 : index
  }
}

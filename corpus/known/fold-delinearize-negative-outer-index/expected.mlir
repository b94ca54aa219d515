module {
  func.func @f(%arg0: index, %arg1: index) -> (index, index) {
    %0:2 = affine.delinearize_index %arg0 into (4) : index, index
    return %0#0, %0#1 : index, index
  }
  func.func @caller() -> (index, index) {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    return %c-1, %c3 : index, index
  }
}

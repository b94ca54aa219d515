module {
  func.func @f(%arg0: index) -> index {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = index.floordivs %c-9223372036854775807, %arg0
    return %0 : index
  }
}

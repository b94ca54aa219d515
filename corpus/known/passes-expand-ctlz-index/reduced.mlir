module {
  func.func @f(%arg0: index) -> index {
    %0 = math.ctlz %arg0 : index
    return %0 : index
  }
}

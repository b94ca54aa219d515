module {
  func.func @f(%arg0: index, %arg1: index) {
    %sum, %overflow = arith.addui_extended %arg1, %arg0 : index, i1
    return
  }
}

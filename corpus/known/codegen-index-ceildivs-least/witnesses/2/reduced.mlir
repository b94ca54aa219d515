module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.ceildivs %arg0, %arg1
    return
  }
}

module {
  func.func @f(%arg0: index, %arg1: memref<4x6xi32>) {
    return
  }
}

module {
  func.func @f(%arg0: memref<i8>, %arg1: i8) {
    return
  }
}

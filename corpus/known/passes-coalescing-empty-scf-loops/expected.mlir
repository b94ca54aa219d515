module {
  func.func @caller(%arg0: memref<i8>, %arg1: i8) {
    return
  }
}


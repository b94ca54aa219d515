module {
  func.func @f(%arg0: memref<1xi8>, %arg1: i8) {
    return
  }
}

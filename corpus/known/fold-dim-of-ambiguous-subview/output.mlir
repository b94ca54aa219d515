module {
  func.func @length(%arg0: memref<?x?x?xi8, strided<[?, ?, ?]>>, %arg1: index, %arg2: index) -> index {
    return %arg2 : index
  }
}

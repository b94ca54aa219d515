module {
  func.func @f(%arg0: memref<4xi8>) {
    %alloc = memref.alloc() : memref<4xi8>
    memref.copy %arg0, %alloc : memref<4xi8> to memref<4xi8>
    return
  }
}

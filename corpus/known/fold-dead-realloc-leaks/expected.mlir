module {
  func.func @f(%arg0: memref<4xi8>) {
    %alloc = memref.alloc() : memref<4xi8>
    memref.copy %arg0, %alloc : memref<4xi8> to memref<4xi8>
    %0 = memref.realloc %alloc : memref<4xi8> to memref<8xi8>
    memref.dealloc %0 : memref<8xi8>
    return
  }
}

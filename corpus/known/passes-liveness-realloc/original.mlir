module {
  func.func @f(%arg0: index, %arg1: memref<4xi8>) {
    %alloc = memref.alloc() : memref<4xi8>
    memref.copy %arg1, %alloc : memref<4xi8> to memref<4xi8>
    %0 = memref.realloc %alloc(%arg0) : memref<4xi8> to memref<?xi8>
    memref.dealloc %0 : memref<?xi8>
    return
  }
}

module {
  func.func @f(%arg0: i8, %arg1: index) {
    %alloc = memref.alloc(%arg1) : memref<?xi8>
    affine.store %arg0, %alloc[0] : memref<?xi8>
    memref.dealloc %alloc : memref<?xi8>
    return
  }
}

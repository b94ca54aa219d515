module {
  func.func @f(%arg0: memref<6xi8>) {
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cast = memref.cast %arg0 : memref<6xi8> to memref<?xi8>
    %alloc = memref.alloc() : memref<5xi8, 1>
    affine.for %arg1 = 0 to 5 {
      %0 = affine.load %arg0[%arg1] : memref<6xi8>
      affine.store %0, %alloc[%arg1] : memref<5xi8, 1>
    }
    affine.for %arg1 = 1 to 6 {
      %0 = affine.load %alloc[-%arg1 + 5] : memref<5xi8, 1>
      memref.store %0, %cast[%arg1] : memref<?xi8>
    }
    memref.dealloc %alloc : memref<5xi8, 1>
    return
  }
}

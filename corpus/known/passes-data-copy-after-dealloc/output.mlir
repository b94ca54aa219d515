module {
  func.func @f(%arg0: i8, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %alloc = memref.alloc(%arg1) : memref<?xi8>
    %alloc_2 = memref.alloc() : memref<1xi8, 1>
    affine.store %arg0, %alloc_2[0] : memref<1xi8, 1>
    memref.dealloc %alloc : memref<?xi8>
    %0 = affine.load %alloc_2[0] : memref<1xi8, 1>
    affine.store %0, %alloc[0] : memref<?xi8>
    memref.dealloc %alloc_2 : memref<1xi8, 1>
    return
  }
}

module {
  func.func @f(%arg0: i8, %arg1: memref<5xi8>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<4xi8, 1>
    affine.for %arg2 = 1 to 5 step 3 {
      affine.store %arg0, %alloc[%arg2 - 1] : memref<4xi8, 1>
    }
    affine.for %arg2 = 1 to 5 {
      %0 = affine.load %alloc[%arg2 - 1] : memref<4xi8, 1>
      affine.store %0, %arg1[%arg2] : memref<5xi8>
    }
    memref.dealloc %alloc : memref<4xi8, 1>
    return
  }
}

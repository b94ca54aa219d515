module {
  func.func @f(%arg0: memref<1xi8>) {
    %0 = affine.load %arg0[0] : memref<1xi8>
    affine.for %arg1 = 0 to 2 {
      func.call @store_doubled(%0, %arg0) : (i8, memref<1xi8>) -> ()
    }
    return
  }
  func.func private @store_doubled(%arg0: i8, %arg1: memref<1xi8>) {
    %0 = arith.addi %arg0, %arg0 : i8
    affine.store %0, %arg1[0] : memref<1xi8>
    return
  }
}

module {
  func.func @f(%arg0: memref<index>, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    affine.store %arg1, %arg0[] : memref<index>
    affine.store %c0, %arg0[] : memref<index>
    return %c1 : index
  }
}

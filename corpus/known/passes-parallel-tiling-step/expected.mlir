module {
  func.func @f(%arg0: memref<1xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    memref.store %arg1, %arg0[%c0] : memref<1xi8>
    return
  }
}

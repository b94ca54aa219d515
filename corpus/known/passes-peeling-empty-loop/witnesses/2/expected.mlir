module {
  func.func @f(%arg0: memref<i8>, %arg1: i8, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      memref.store %arg1, %arg0[] : memref<i8>
    }
    return
  }
  func.func @caller(%arg0: memref<i8>, %arg1: i8) {
    return
  }
}

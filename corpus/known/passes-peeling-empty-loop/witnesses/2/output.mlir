module {
  func.func @f(%arg0: memref<1xi8>, %arg1: i8, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c1 step %c1 {
      memref.store %arg1, %arg0[%c0] : memref<1xi8>
    }
    scf.for %arg3 = %c1 to %arg2 step %c1 {
      memref.store %arg1, %arg0[%c0] : memref<1xi8>
    }
    return
  }
}

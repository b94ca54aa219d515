module {
  func.func @f(%arg0: i8, %arg1: i8) {
    scf.for %arg2 = %arg1 to %arg0 step %arg1  : i8 {
      %alloca = memref.alloca() : memref<2xi8>
    }
    return
  }
}

module {
  func.func @f(%arg0: memref<6xi8>, %arg1: index, %arg2: index, %arg3: i8, %arg4: index) {
    scf.for %arg5 = %arg1 to %arg4 step %arg2 {
      memref.store %arg3, %arg0[%arg5] : memref<6xi8>
    }
    return
  }
}

module {
  func.func @f(%arg0: memref<5x5xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index, %arg5: index) {
    affine.for %arg6 = 0 to %arg4 {
      affine.store %arg1, %arg0[0, (%arg5 + %arg6) mod 5] : memref<5x5xi8>
    }
    return
  }
}

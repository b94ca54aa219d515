module {
  func.func @f(%arg0: memref<7xi8> {llvm.noalias}, %arg1: memref<5x5xi8>, %arg2: index) {
    affine.for %arg3 = 0 to 5 {
      %0 = affine.load %arg0[-%arg3 + 6] : memref<7xi8>
      affine.store %0, %arg1[%arg2, %arg3] : memref<5x5xi8>
    }
    return
  }
}

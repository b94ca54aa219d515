module {
  func.func @f(%arg0: memref<4xi8>, %arg1: memref<4xi8> {llvm.noalias}) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[-%arg2 + 3] : memref<4xi8>
      affine.store %0, %arg0[%arg2] : memref<4xi8>
    }
    return
  }
}

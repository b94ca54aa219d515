module {
  func.func @f(%arg0: memref<8xi8> {llvm.noalias}, %arg1: memref<8xi8>, %arg2: i8) {
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi8>
      affine.store %0, %arg1[%arg3] : memref<8xi8>
      %1 = affine.load %arg1[%arg3] : memref<8xi8>
      affine.store %arg2, %arg0[2] : memref<8xi8>
    }
    return
  }
}

module {
  func.func @f(%arg0: memref<6xi8>) {
    %cast = memref.cast %arg0 : memref<6xi8> to memref<?xi8>
    affine.for %arg1 = 1 to 6 {
      %0 = affine.load %arg0[-%arg1 + 5] : memref<6xi8>
      memref.store %0, %cast[%arg1] : memref<?xi8>
    }
    return
  }
}

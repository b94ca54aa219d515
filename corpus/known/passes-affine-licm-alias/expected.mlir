module {
  func.func @f(%arg0: memref<1xi8>) {
    %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
    affine.for %arg1 = 0 to 2 {
      %0 = affine.load %cast[0] : memref<?xi8>
      %1 = arith.addi %0, %0 : i8
      affine.store %1, %arg0[0] : memref<1xi8>
    }
    return
  }
}

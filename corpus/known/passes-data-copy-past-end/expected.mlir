module {
  func.func @f(%arg0: memref<1xi8>, %arg1: index) -> i8 {
    %cast = memref.cast %arg0 : memref<1xi8> to memref<?xi8>
    %0 = affine.load %cast[symbol(%arg1) mod 2] : memref<?xi8>
    return %0 : i8
  }
}

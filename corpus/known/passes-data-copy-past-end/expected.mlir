module {
  func.func @f(%arg0: memref<?xi8>, %arg1: index) {
    %0 = affine.load %arg0[(symbol(%arg1) + 2) mod 5] : memref<?xi8>
    return
  }
}

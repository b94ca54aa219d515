module {
  func.func @f(%arg0: memref<4xi8>) -> memref<2xi8> {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1] : memref<4xi8> to memref<2xi8>
    return %reinterpret_cast : memref<2xi8>
  }
}

module {
  func.func @f(%arg0: memref<2xi8>) -> i8 {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1] : memref<2xi8> to memref<2xi8>
    %cast = memref.cast %reinterpret_cast : memref<2xi8> to memref<?xi8, strided<[?], offset: ?>>
    %0 = memref.load %cast[%c0] : memref<?xi8, strided<[?], offset: ?>>
    return %0 : i8
  }
}

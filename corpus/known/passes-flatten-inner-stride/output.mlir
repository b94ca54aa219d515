module {
  func.func @f(%arg0: memref<2x2xi8, strided<[4, 2]>>, %arg1: vector<2xi8>) {
    %c0 = arith.constant 0 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [8], strides: [1] : memref<2x2xi8, strided<[4, 2]>> to memref<8xi8, strided<[1]>>
    vector.transfer_write %arg1, %reinterpret_cast[%c0] {in_bounds = [true]} : vector<2xi8>, memref<8xi8, strided<[1]>>
    return
  }
}

module {
  func.func @f(%arg0: memref<2x3xi8>, %arg1: vector<1xi1>, %arg2: vector<1xi8>) {
    %c0 = arith.constant 0 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [6], strides: [1] : memref<2x3xi8> to memref<6xi8, strided<[1]>>
    vector.transfer_write %arg2, %reinterpret_cast[%c0], %arg1 {in_bounds = [true]} : vector<1xi8>, memref<6xi8, strided<[1]>>
    return
  }
}

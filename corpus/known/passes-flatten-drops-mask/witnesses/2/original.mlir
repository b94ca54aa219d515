module {
  func.func @f0(%arg0: memref<2x3xf32>) -> vector<2xf32> {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c2 = arith.constant 2 : index
    %0 = arith.remui %c-9223372036854775808, %c2 : index
    %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
    %c2_1 = arith.constant 2 : index
    %1 = arith.remui %c-9223372036854775808_0, %c2_1 : index
    %2 = vector.constant_mask [1] : vector<2xi1>
    %cst = arith.constant -2.500000e+00 : f32
    %3 = vector.transfer_read %arg0[%0, %1], %cst, %2 : memref<2x3xf32>, vector<2xf32>
    %cast = memref.cast %arg0 : memref<2x3xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    vector.transfer_write %3, %cast[%0, %1], %2 : vector<2xf32>, memref<?x?xf32, strided<[?, ?], offset: ?>>
    return %3 : vector<2xf32>
  }
}

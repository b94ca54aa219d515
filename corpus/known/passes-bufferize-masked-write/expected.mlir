module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi1>) -> tensor<2xi8> {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi8>
    %0 = bufferization.to_buffer %arg0 : tensor<2xi8> to memref<2xi8, strided<[?], offset: ?>>
    memref.copy %0, %alloc : memref<2xi8, strided<[?], offset: ?>> to memref<2xi8>
    vector.transfer_write %arg1, %alloc[%c0], %arg2 : vector<2xi8>, memref<2xi8>
    %1 = bufferization.to_tensor %alloc : memref<2xi8> to tensor<2xi8>
    return %1 : tensor<2xi8>
  }
}

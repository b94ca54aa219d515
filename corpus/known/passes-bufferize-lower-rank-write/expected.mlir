module {
  func.func @f(%arg0: tensor<2x2xi8>, %arg1: vector<2xi8>) -> tensor<2x2xi8> {
    %old = bufferization.to_buffer %arg0 : tensor<2x2xi8> to memref<2x2xi8, strided<[?, ?], offset: ?>>
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xi8>
    memref.copy %old, %alloc : memref<2x2xi8, strided<[?, ?], offset: ?>> to memref<2x2xi8>
    vector.transfer_write %arg1, %alloc[%c0, %c0] : vector<2xi8>, memref<2x2xi8>
    %0 = bufferization.to_tensor %alloc : memref<2x2xi8> to tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}

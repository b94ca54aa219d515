module {
  func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<2xi8>, %arg2: vector<2xi8>, %arg3: vector<2xi1>) -> tensor<4xi8> {
    %0 = bufferization.to_buffer %arg0 : tensor<4xi8> to memref<4xi8, strided<[?], offset: ?>>
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xi8>
    vector.transfer_write %arg2, %alloc[%c0], %arg3 {in_bounds = [true]} : vector<2xi8>, memref<2xi8>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xi8>
    memref.copy %0, %alloc_0 : memref<4xi8, strided<[?], offset: ?>> to memref<4xi8>
    %subview = memref.subview %alloc_0[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
    memref.copy %alloc, %subview : memref<2xi8> to memref<2xi8, strided<[1]>>
    %1 = bufferization.to_tensor %alloc_0 : memref<4xi8> to tensor<4xi8>
    return %1 : tensor<4xi8>
  }
}

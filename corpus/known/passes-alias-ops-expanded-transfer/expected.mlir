module {
  func.func @f(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: index, %arg3: vector<2x1xi1>, %arg4: index) -> vector<2x1xi8> {
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [4, 4, 1] : memref<4x4xi8> into memref<4x4x1xi8>
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %expand_shape[%arg2, %arg4, %c0], %arg1, %arg3 {in_bounds = [true, true]} : memref<4x4x1xi8>, vector<2x1xi8>
    return %0 : vector<2x1xi8>
  }
}

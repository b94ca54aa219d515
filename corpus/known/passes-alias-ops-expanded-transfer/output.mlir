module {
  func.func @f(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: index, %arg3: vector<2x1xi1>, %arg4: index) -> vector<2x1xi8> {
    %c0 = arith.constant 0 : index
    %0 = affine.linearize_index [%arg4, %c0] by (4, 1) : index
    %1 = vector.transfer_read %arg0[%arg2, %0], %arg1, %arg3 {in_bounds = [true, true]} : memref<4x4xi8>, vector<2x1xi8>
    return %1 : vector<2x1xi8>
  }
}

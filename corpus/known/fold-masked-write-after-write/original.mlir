module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: tensor<4xi8>, %arg3: vector<3xi8>) -> (tensor<4xi8>, tensor<4xi8>) {
    %generated = tensor.generate  {
    ^bb0(%arg4: index):
      %c1_i8 = arith.constant 1 : i8
      %7 = arith.xori %arg0, %c1_i8 : i8
      %c-1_i8 = arith.constant -1 : i8
      %8 = arith.xori %7, %c-1_i8 : i8
      %9 = arith.index_cast %arg4 : index to i8
      %10 = arith.addi %8, %9 : i8
      tensor.yield %10 : i8
    } : tensor<4xi8>
    %c0 = arith.constant 0 : index
    %0 = vector.constant_mask [3] : vector<3xi1>
    %1 = vector.transfer_read %generated[%c0], %arg1, %0 : tensor<4xi8>, vector<3xi8>
    %2 = vector.transfer_write %1, %arg2[%c0], %0 : vector<3xi8>, tensor<4xi8>
    %3 = vector.constant_mask [2] : vector<3xi1>
    %c-2_i8 = arith.constant -2 : i8
    %4 = vector.transfer_read %2[%c0], %c-2_i8, %3 : tensor<4xi8>, vector<3xi8>
    %5 = arith.addi %4, %arg3 : vector<3xi8>
    %6 = vector.mask %3 { vector.transfer_write %5, %2[%c0] : vector<3xi8>, tensor<4xi8> } : vector<3xi1> -> tensor<4xi8>
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %6[%c0_0] [4] [1] : tensor<4xi8> to tensor<4xi8>
    %extracted_slice_1 = tensor.extract_slice %6[0] [4] [1] : tensor<4xi8> to tensor<4xi8>
    return %extracted_slice, %extracted_slice_1 : tensor<4xi8>, tensor<4xi8>
  }
}

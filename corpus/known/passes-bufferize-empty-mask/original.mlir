module {
  func.func @f0(%arg0: tensor<4x6xi8>, %arg1: vector<4x6xi1>, %arg2: vector<2x1xi1>) -> (tensor<4x6xi8>, tensor<4x2xi8>, tensor<4x6xi8>) {
    %cst = arith.constant dense<[[0], [-1], [-1], [0]]> : vector<4x1xi8>
    %cst_0 = arith.constant dense<[[-127], [-4]]> : vector<2x1xi8>
    %c-128_i8 = arith.constant -128 : i8
    %c-127_i8 = arith.constant -127 : i8
    %cst_1 = arith.constant dense<4> : vector<2xi8>
    %false = arith.constant false
    %c0_i8 = arith.constant 0 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg3 = %c0 to %c0 step %c1 iter_args(%arg4 = %arg0) -> (tensor<4x6xi8>) {
      %inserted = tensor.insert %c0_i8 into %arg4[%c0, %c0] : tensor<4x6xi8>
      scf.yield %inserted : tensor<4x6xi8>
    }
    %expanded = tensor.expand_shape %0 [[0, 1], [2]] output_shape [4, 1, 6] : tensor<4x6xi8> into tensor<4x1x6xi8>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 3] [4, 1, 2] [1, 1, 1] : tensor<4x1x6xi8> to tensor<4x2xi8>
    %1 = scf.if %false -> (tensor<4x6xi8>) {
      %extracted_slice_2 = tensor.extract_slice %0[0, 0] [4, 3] [1, 2] : tensor<4x6xi8> to tensor<4x3xi8>
      %4 = vector.transfer_write %cst, %extracted_slice_2[%c0, %c0] {in_bounds = [true, true]} : vector<4x1xi8>, tensor<4x3xi8>
      %inserted_slice_3 = tensor.insert_slice %4 into %0[0, 0] [4, 3] [1, 2] : tensor<4x3xi8> into tensor<4x6xi8>
      %5 = vector.transfer_write %cst_1, %inserted_slice_3[%c0, %c0] {in_bounds = [true]} : vector<2xi8>, tensor<4x6xi8>
      scf.yield %5 : tensor<4x6xi8>
    } else {
      %4 = vector.mask %arg1 { vector.transfer_read %0[%c0, %c0], %c-127_i8 {in_bounds = [true, true]} : tensor<4x6xi8>, vector<4x6xi8> } : vector<4x6xi1> -> vector<4x6xi8>
      %5 = vector.transfer_write %4, %0[%c0, %c0], %arg1 {in_bounds = [true, true]} : vector<4x6xi8>, tensor<4x6xi8>
      %extracted_slice_2 = tensor.extract_slice %5[0, 0] [1, 3] [2, 2] : tensor<4x6xi8> to tensor<1x3xi8>
      %6 = vector.mask %arg2 { vector.transfer_read %extracted_slice_2[%c0, %c1], %c-128_i8 {in_bounds = [false, true]} : tensor<1x3xi8>, vector<2x1xi8> } : vector<2x1xi1> -> vector<2x1xi8>
      %7 = vector.mask %arg2 { vector.transfer_write %6, %extracted_slice_2[%c0, %c1] {in_bounds = [false, true]} : vector<2x1xi8>, tensor<1x3xi8> } : vector<2x1xi1> -> tensor<1x3xi8>
      %inserted_slice_3 = tensor.insert_slice %7 into %5[0, 0] [1, 3] [2, 2] : tensor<1x3xi8> into tensor<4x6xi8>
      scf.yield %inserted_slice_3 : tensor<4x6xi8>
    }
    %2 = tensor.empty() : tensor<2x1xi8>
    %3 = vector.transfer_write %cst_0, %2[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xi8>, tensor<2x1xi8>
    %inserted_slice = tensor.insert_slice %3 into %1[0, 0] [2, 1] [2, 1] : tensor<2x1xi8> into tensor<4x6xi8>
    return %0, %extracted_slice, %inserted_slice : tensor<4x6xi8>, tensor<4x2xi8>, tensor<4x6xi8>
  }
}

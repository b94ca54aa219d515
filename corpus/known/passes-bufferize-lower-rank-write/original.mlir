module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: i1, %arg2: i32, %arg3: vector<2x2xi32>, %arg4: index) -> (tensor<i32>, tensor<2x?xi32>) {
    %0 = scf.if %arg1 -> (tensor<2x2xi32>) {
      %c0_6 = arith.constant 0 : index
      %c0_7 = arith.constant 0 : index
      %6 = vector.transfer_read %arg0[%c0_6, %c0_7], %arg2 : tensor<2x2xi32>, vector<3xi32>
      %cst_8 = arith.constant dense<-2147483648> : vector<3xi32>
      %cst_9 = arith.constant dense<5> : vector<3xi32>
      %7 = arith.shli %cst_8, %cst_9 : vector<3xi32>
      %8 = arith.addi %6, %7 : vector<3xi32>
      %9 = vector.transfer_write %8, %arg0[%c0_6, %c0_7] : vector<3xi32>, tensor<2x2xi32>
      scf.yield %9 : tensor<2x2xi32>
    } else {
      %c0_i32 = arith.constant 0 : i32
      %c0_i32_6 = arith.constant 0 : i32
      %6 = arith.shrsi %c0_i32, %c0_i32_6 : i32
      %c1_7 = arith.constant 1 : index
      %c0_8 = arith.constant 0 : index
      %inserted = tensor.insert %6 into %arg0[%c1_7, %c0_8] : tensor<2x2xi32>
      %c0_9 = arith.constant 0 : index
      %extracted_slice_10 = tensor.extract_slice %inserted[0, %c0_9] [1, 2] [1, 1] : tensor<2x2xi32> to tensor<2xi32>
      %extracted_slice_11 = tensor.extract_slice %extracted_slice_10[1] [1] [2] : tensor<2xi32> to tensor<1xi32>
      %extracted_slice_12 = tensor.extract_slice %extracted_slice_11[0] [1] [1] : tensor<1xi32> to tensor<i32>
      %c8_i32 = arith.constant 8 : i32
      %7 = arith.shrsi %6, %c8_i32 : i32
      %inserted_13 = tensor.insert %7 into %extracted_slice_12[] : tensor<i32>
      %inserted_slice = tensor.insert_slice %inserted_13 into %extracted_slice_11[0] [1] [1] : tensor<i32> into tensor<1xi32>
      %inserted_slice_14 = tensor.insert_slice %inserted_slice into %extracted_slice_10[1] [1] [2] : tensor<1xi32> into tensor<2xi32>
      %inserted_slice_15 = tensor.insert_slice %inserted_slice_14 into %inserted[0, %c0_9] [1, 2] [1, 1] : tensor<2xi32> into tensor<2x2xi32>
      scf.yield %inserted_slice_15 : tensor<2x2xi32>
    }
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %c256_i32 = arith.constant 256 : i32
    %1 = vector.mask %cst { vector.transfer_read %0[%c0, %c0_0], %c256_i32 {in_bounds = [true, false]} : tensor<2x2xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    %2 = arith.addi %1, %arg3 : vector<2x2xi32>
    %3 = vector.transfer_write %2, %0[%c0, %c0_0], %cst {in_bounds = [true, false]} : vector<2x2xi32>, tensor<2x2xi32>
    %extracted_slice = tensor.extract_slice %3[0, 0] [1, 1] [1, 2] : tensor<2x2xi32> to tensor<1x1xi32>
    %c0_1 = arith.constant 0 : index
    %4 = arith.maxui %arg4, %c0_1 : index
    %5 = arith.minui %4, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice_3 = tensor.extract_slice %extracted_slice[%5, %c0_2] [1, 1] [1, %c1] : tensor<1x1xi32> to tensor<i32>
    %extracted_slice_4 = tensor.extract_slice %0[0, 0] [1, 2] [2, 1] : tensor<2x2xi32> to tensor<1x2xi32>
    %c2 = arith.constant 2 : index
    %c1_5 = arith.constant 1 : index
    %from_elements = tensor.from_elements %c2, %c1_5 : tensor<2xindex>
    %reshape = tensor.reshape %extracted_slice_4(%from_elements) : (tensor<1x2xi32>, tensor<2xindex>) -> tensor<2x?xi32>
    return %extracted_slice_3, %reshape : tensor<i32>, tensor<2x?xi32>
  }
}

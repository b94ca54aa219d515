module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: index, %arg3: i32, %arg4: i32, %arg5: vector<2xi32>) -> (index, tensor<6xi32>) {
    %c6 = arith.constant 6 : index
    %0 = arith.maxui %arg0, %c6 : index
    %1 = arith.minui %0, %c6 : index
    %2 = tensor.empty(%1) : tensor<?xi32>
    %extracted_slice = tensor.extract_slice %2[0] [6] [1] : tensor<?xi32> to tensor<6xi32>
    %c0 = arith.constant 0 : index
    %3 = vector.transfer_read %extracted_slice[%c0], %arg1 {in_bounds = [true]} : tensor<6xi32>, vector<6xi32>
    %cst = arith.constant dense<[1, 0, -3, 2147483647, -1, -3]> : vector<6xi32>
    %4 = arith.addi %3, %cst : vector<6xi32>
    %5 = vector.transfer_write %4, %extracted_slice[%c0] {in_bounds = [true]} : vector<6xi32>, tensor<6xi32>
    %inserted_slice = tensor.insert_slice %5 into %2[0] [6] [1] : tensor<6xi32> into tensor<?xi32>
    %c0_0 = arith.constant 0 : index
    %6 = arith.maxui %arg2, %c0_0 : index
    %7 = arith.minui %6, %c0_0 : index
    %dim = tensor.dim %inserted_slice, %7 : tensor<?xi32>
    %8 = vector.constant_mask [5] : vector<6xi1>
    %9 = vector.transfer_read %inserted_slice[%c0], %arg3, %8 {in_bounds = [true]} : tensor<?xi32>, vector<6xi32>
    %c4_i32 = arith.constant 4 : i32
    %from_elements = tensor.from_elements %c4_i32, %arg4, %arg3, %arg1, %arg1, %arg3 : tensor<6xi32>
    %10 = vector.transfer_write %9, %from_elements[%c0], %8 {in_bounds = [true]} : vector<6xi32>, tensor<6xi32>
    %c1 = arith.constant 1 : index
    %11 = vector.create_mask %c1 : vector<6xi1>
    %c4_i32_1 = arith.constant 4 : i32
    %12 = vector.transfer_read %10[%c0], %c4_i32_1, %11 {in_bounds = [true]} : tensor<6xi32>, vector<6xi32>
    %c0_2 = arith.constant 0 : index
    %13 = vector.transfer_write %12, %from_elements[%c0_2] {in_bounds = [true]} : vector<6xi32>, tensor<6xi32>
    %cst_3 = arith.constant dense<-32768> : tensor<3xi32>
    %inserted_slice_4 = tensor.insert_slice %cst_3 into %13[0] [3] [2] : tensor<3xi32> into tensor<6xi32>
    %extracted_slice_5 = tensor.extract_slice %inserted_slice_4[0] [3] [2] : tensor<6xi32> to tensor<3xi32>
    %extracted_slice_6 = tensor.extract_slice %extracted_slice_5[0] [3] [1] : tensor<3xi32> to tensor<3xi32>
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %extracted_slice_9 = tensor.extract_slice %extracted_slice_6[%c0_7] [%c3] [%c1_8] : tensor<3xi32> to tensor<?xi32>
    %c3_10 = arith.constant 3 : index
    %14 = arith.remui %dim, %c3_10 : index
    %15 = vector.transfer_write %arg5, %extracted_slice_9[%14] : vector<2xi32>, tensor<?xi32>
    %inserted_slice_11 = tensor.insert_slice %15 into %extracted_slice_6[%c0_7] [%c3] [%c1_8] : tensor<?xi32> into tensor<3xi32>
    %inserted_slice_12 = tensor.insert_slice %inserted_slice_11 into %extracted_slice_5[0] [3] [1] : tensor<3xi32> into tensor<3xi32>
    %inserted_slice_13 = tensor.insert_slice %inserted_slice_12 into %inserted_slice_4[0] [3] [2] : tensor<3xi32> into tensor<6xi32>
    %c1_14 = arith.constant 1 : index
    %c6_15 = arith.constant 6 : index
    %16 = arith.remui %c1_14, %c6_15 : index
    %inserted = tensor.insert %arg3 into %inserted_slice_13[%16] : tensor<6xi32>
    return %dim, %inserted : index, tensor<6xi32>
  }
}

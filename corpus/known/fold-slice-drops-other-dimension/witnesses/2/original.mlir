#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: index, %arg2: i32, %arg3: index, %arg4: index, %arg5: vector<1x3x3xi32>) -> (tensor<1x2x1xi32>, tensor<1x2x2xi32>) {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> to tensor<1x2x2xi32>
    %c0 = arith.constant 0 : index
    %c-2777268245539472529 = arith.constant -2777268245539472529 : index
    %c2 = arith.constant 2 : index
    %0 = arith.remui %c-2777268245539472529, %c2 : index
    %c0_0 = arith.constant 0 : index
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %1 = vector.transfer_read %extracted_slice[%c0, %0, %c0_0], %c2147483647_i32 : tensor<1x2x2xi32>, vector<3xi32>
    %2 = vector.transfer_write %1, %extracted_slice[%c0, %0, %c0_0] : vector<3xi32>, tensor<1x2x2xi32>
    %c1 = arith.constant 1 : index
    %3 = arith.maxui %arg1, %c1 : index
    %4 = arith.minui %3, %c1 : index
    %extracted_slice_1 = tensor.extract_slice %extracted_slice[0, 0, 0] [1, 2, 1] [1, %4, 2] : tensor<1x2x2xi32> to tensor<1x2x1xi32>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %5 = arith.maxui %arg1, %c0_3 : index
    %6 = arith.minui %5, %c0_3 : index
    %c0_4 = arith.constant 0 : index
    %7 = vector.constant_mask [1, 2, 1] : vector<1x2x1xi1>
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %8 = scf.for %arg6 = %c0_5 to %c0_6 step %c1_7 iter_args(%arg7 = %extracted_slice_1) -> (tensor<1x2x1xi32>) {
      %c1_19 = arith.constant 1 : index
      %extracted_slice_20 = tensor.extract_slice %arg7[0, 0, 0] [%c1_19, 2, 1] [1, 1, 1] : tensor<1x2x1xi32> to tensor<?x2xi32>
      %inserted_slice_21 = tensor.insert_slice %extracted_slice_20 into %arg7[0, 0, 0] [%c1_19, 2, 1] [1, 1, 1] : tensor<?x2xi32> into tensor<1x2x1xi32>
      scf.yield %inserted_slice_21 : tensor<1x2x1xi32>
    }
    %9 = tensor.empty() : tensor<1x2x1xi32>
    %c2147483647_i32_8 = arith.constant 2147483647 : i32
    %c-1_i32 = arith.constant -1 : i32
    %10 = arith.divui %arg2, %c-1_i32 exact : i32
    %11 = arith.addi %10, %c2147483647_i32_8 overflow<nuw> : i32
    %c0_9 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %c0_11 = arith.constant 0 : index
    %12 = arith.maxui %arg3, %c0_11 : index
    %13 = arith.minui %12, %c0_11 : index
    %inserted = tensor.insert %11 into %9[%c0_9, %c0_10, %13] : tensor<1x2x1xi32>
    %inserted_slice = tensor.insert_slice %inserted into %2[0, 0, 0] [1, 2, 1] [1, %4, 2] : tensor<1x2x1xi32> into tensor<1x2x2xi32>
    %c0_12 = arith.constant 0 : index
    %14 = arith.maxui %arg4, %c0_12 : index
    %15 = arith.minui %14, %c0_12 : index
    %c2_13 = arith.constant 2 : index
    %extracted_slice_14 = tensor.extract_slice %inserted_slice[0, %15, 0] [1, 2, %c2_13] [2, 1, 1] : tensor<1x2x2xi32> to tensor<1x2x?xi32>
    %c0_15 = arith.constant 0 : index
    %c2_16 = arith.constant 2 : index
    %16 = arith.remui %arg4, %c2_16 : index
    %c0_17 = arith.constant 0 : index
    %cst = arith.constant dense<[[[-2000261112, -2000261113, -1090783753], [1, 0, -1], [-1, -2147483648, -2147483647]]]> : vector<1x3x3xi32>
    %17 = math.ipowi %arg5, %cst : vector<1x3x3xi32>
    %18 = vector.transfer_write %17, %extracted_slice_14[%c0_15, %16, %c0_17] {in_bounds = [true, false, false], permutation_map = #map} : vector<1x3x3xi32>, tensor<1x2x?xi32>
    %inserted_slice_18 = tensor.insert_slice %18 into %inserted_slice[0, %15, 0] [1, 2, %c2_13] [2, 1, 1] : tensor<1x2x?xi32> into tensor<1x2x2xi32>
    return %8, %inserted_slice_18 : tensor<1x2x1xi32>, tensor<1x2x2xi32>
  }
}

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: vector<3xi1>) -> (tensor<4x?xi8>, tensor<2x?xi8>) {
    %c6 = arith.constant 6 : index
    %0 = tensor.empty(%c6) : tensor<4x?xi8>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %1 = arith.remui %arg0, %c2 : index
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %0[0, %1] [4, %c3] [%c1, 2] : tensor<4x?xi8> to tensor<4x?xi8>
    %cast = tensor.cast %extracted_slice : tensor<4x?xi8> to tensor<4x?xi8>
    %c0 = arith.constant 0 : index
    %2 = arith.maxui %arg0, %c0 : index
    %3 = arith.minui %2, %c0 : index
    %c1_0 = arith.constant 1 : index
    %4 = arith.maxui %arg0, %c1_0 : index
    %5 = arith.minui %4, %c1_0 : index
    %c0_1 = arith.constant 0 : index
    %6 = arith.maxui %arg0, %c0_1 : index
    %7 = arith.minui %6, %c0_1 : index
    %c3_2 = arith.constant 3 : index
    %extracted_slice_3 = tensor.extract_slice %cast[%3, %7] [4, %c3_2] [%5, 1] : tensor<4x?xi8> to tensor<4x?xi8>
    %c3_4 = arith.constant 3 : index
    %8 = arith.remui %arg0, %c3_4 : index
    %c1_5 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2xi8>
    %inserted_slice = tensor.insert_slice %cst into %extracted_slice_3[%8, 0] [2, 2] [%c1_5, 2] : tensor<2x2xi8> into tensor<4x?xi8>
    %inserted_slice_6 = tensor.insert_slice %inserted_slice into %cast[%3, %7] [4, %c3_2] [%5, 1] : tensor<4x?xi8> into tensor<4x?xi8>
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    %9 = arith.maxui %arg0, %c1_8 : index
    %10 = arith.minui %9, %c1_8 : index
    %c0_9 = arith.constant 0 : index
    %c1_10 = arith.constant 1 : index
    %11 = arith.maxui %arg1, %c1_10 : index
    %12 = arith.minui %11, %c1_10 : index
    %c3_11 = arith.constant 3 : index
    %13 = arith.maxui %arg0, %c3_11 : index
    %14 = arith.minui %13, %c3_11 : index
    %c0_12 = arith.constant 0 : index
    %c3_13 = arith.constant 3 : index
    %c1_14 = arith.constant 1 : index
    %15 = scf.for %arg4 = %c0_12 to %c3_13 step %c1_14 iter_args(%arg5 = %inserted_slice_6) -> (tensor<4x?xi8>) {
      %c4 = arith.constant 4 : index
      %25 = arith.remui %arg4, %c4 : index
      %c0_27 = arith.constant 0 : index
      %extracted = tensor.extract %inserted_slice_6[%25, %c0_27] : tensor<4x?xi8>
      %collapsed = tensor.collapse_shape %arg5 [[0, 1]] : tensor<4x?xi8> into tensor<?xi8>
      %c0_28 = arith.constant 0 : index
      %26 = arith.maxui %arg2, %c0_28 : index
      %27 = arith.minui %26, %c0_28 : index
      %c0_29 = arith.constant 0 : index
      %c3_30 = arith.constant 3 : index
      %28 = arith.remui %c0_29, %c3_30 : index
      %cst_31 = arith.constant dense<true> : vector<1xi1>
      %cst_32 = arith.constant dense<0> : vector<1xi8>
      %cst_33 = arith.constant dense<-1> : vector<1xi8>
      %cst_34 = arith.constant dense<1> : vector<1xi8>
      %29 = arith.divui %cst_33, %cst_34 exact : vector<1xi8>
      %30 = arith.divui %cst_32, %29 exact : vector<1xi8>
      %31 = vector.mask %cst_31 { vector.transfer_write %30, %arg5[%27, %28] : vector<1xi8>, tensor<4x?xi8> } : vector<1xi1> -> tensor<4x?xi8>
      scf.yield %31 : tensor<4x?xi8>
    }
    %c0_15 = arith.constant 0 : index
    %c1_16 = arith.constant 1 : index
    %c2_17 = arith.constant 2 : index
    %c1_18 = arith.constant 1 : index
    %16 = arith.maxui %arg1, %c1_18 : index
    %17 = arith.minui %16, %c1_18 : index
    %c2_19 = arith.constant 2 : index
    %c2_20 = arith.constant 2 : index
    %18 = arith.maxui %arg0, %c2_20 : index
    %19 = arith.minui %18, %c2_20 : index
    %c2_21 = arith.constant 2 : index
    %20 = arith.maxui %arg0, %c2_21 : index
    %21 = arith.minui %20, %c2_21 : index
    %22 = tensor.empty(%19, %21) : tensor<?x?xi8>
    %c2_22 = arith.constant 2 : index
    %23 = arith.remui %arg2, %c2_22 : index
    %c0_23 = arith.constant 0 : index
    %cst_24 = arith.constant dense<0> : vector<3xi8>
    %24 = vector.transfer_write %cst_24, %22[%23, %c0_23], %arg3 : vector<3xi8>, tensor<?x?xi8>
    %inserted_slice_25 = tensor.insert_slice %24 into %cst[%c0_15, 0] [%c2_17, %c2_19] [%c1_16, %17] : tensor<?x?xi8> into tensor<2x2xi8>
    %cast_26 = tensor.cast %inserted_slice_25 : tensor<2x2xi8> to tensor<2x?xi8>
    return %15, %cast_26 : tensor<4x?xi8>, tensor<2x?xi8>
  }
}

#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0() -> vector<6x4xi8> {
    %cst = arith.constant dense<1> : tensor<4x6xi8>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg0 = %c0_1 to %c0_2 step %c1 iter_args(%arg1 = %cst) -> (tensor<4x6xi8>) {
      %c0_7 = arith.constant 0 : index
      %c-4294967295 = arith.constant -4294967295 : index
      %c6120859301678037669 = arith.constant 6120859301678037669 : index
      %3 = arith.maxui %c-4294967295, %c6120859301678037669 : index
      %4 = arith.minsi %3, %c6120859301678037669 : index
      %c3 = arith.constant 3 : index
      %5 = arith.andi %4, %c3 : index
      %c1_8 = arith.constant 1 : index
      %6 = scf.for %arg2 = %c0_7 to %5 step %c1_8 iter_args(%arg3 = %cst) -> (tensor<4x6xi8>) {
        %c-42_i8 = arith.constant -42 : i8
        %c2 = arith.constant 2 : index
        %c0_15 = arith.constant 0 : index
        %inserted_16 = tensor.insert %c-42_i8 into %arg3[%c2, %c0_15] : tensor<4x6xi8>
        scf.yield %inserted_16 : tensor<4x6xi8>
      }
      %extracted_slice = tensor.extract_slice %6[0, 0] [2, 3] [2, 2] : tensor<4x6xi8> to tensor<2x3xi8>
      %c6_i8 = arith.constant 6 : i8
      %c0_9 = arith.constant 0 : index
      %c0_10 = arith.constant 0 : index
      %inserted = tensor.insert %c6_i8 into %arg1[%c0_9, %c0_10] : tensor<4x6xi8>
      %c4 = arith.constant 4 : index
      %c6 = arith.constant 6 : index
      %extracted_slice_11 = tensor.extract_slice %inserted[0, 0] [%c4, %c6] [1, 1] : tensor<4x6xi8> to tensor<?x?xi8>
      %extracted_slice_12 = tensor.extract_slice %extracted_slice_11[0, 0] [%c4, %c6] [1, 1] : tensor<?x?xi8> to tensor<?x?xi8>
      %c1_i8 = arith.constant 1 : i8
      %7 = vector.transfer_read %extracted_slice_12[%c0, %c0_0], %c1_i8 {in_bounds = [false, true]} : tensor<?x?xi8>, vector<4x6xi8>
      %cst_13 = arith.constant dense<[[3, -1, -1, 1, -128, 63], [102, 0, 1, -1, 5, -5], [5, 0, -127, -1, 87, -127], [127, 0, -1, 1, -128, 1]]> : vector<4x6xi8>
      %8 = arith.addi %7, %cst_13 : vector<4x6xi8>
      %9 = vector.transfer_write %8, %extracted_slice_12[%c0, %c0_0] {in_bounds = [false, true]} : vector<4x6xi8>, tensor<?x?xi8>
      %inserted_slice = tensor.insert_slice %9 into %extracted_slice_11[0, 0] [%c4, %c6] [1, 1] : tensor<?x?xi8> into tensor<?x?xi8>
      %inserted_slice_14 = tensor.insert_slice %inserted_slice into %inserted[0, 0] [%c4, %c6] [1, 1] : tensor<?x?xi8> into tensor<4x6xi8>
      scf.yield %inserted_slice_14 : tensor<4x6xi8>
    }
    %cst_3 = arith.constant dense<[[-1, 1, -127, 4, -127, 1], [11, -1, 1, 0, 127, -110], [1, 0, 0, 1, -1, -128], [-128, -128, -128, -128, -128, -128]]> : vector<4x6xi8>
    %1 = vector.transfer_write %cst_3, %0[%c0, %c0_0] {in_bounds = [false, true]} : vector<4x6xi8>, tensor<4x6xi8>
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %cst_6 = arith.constant dense<[[true, false, true, false, true, true], [true, true, true, true, true, false], [true, false, false, false, false, true], [true, true, true, true, false, true]]> : vector<4x6xi1>
    %c-128_i8 = arith.constant -128 : i8
    %2 = vector.mask %cst_6 { vector.transfer_read %1[%c0_4, %c0_5], %c-128_i8 {in_bounds = [false, true], permutation_map = #map} : tensor<4x6xi8>, vector<6x4xi8> } : vector<4x6xi1> -> vector<6x4xi8>
    return %2 : vector<6x4xi8>
  }
}

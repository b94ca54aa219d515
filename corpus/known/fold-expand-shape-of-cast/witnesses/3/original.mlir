module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index, %arg2: index) -> (tensor<?x?xi32>, tensor<?x1x?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = arith.remui %arg1, %c2 : index
    %c1_0 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0, %0] [%c1, %c1_0] [1, 1] : tensor<2x2xi32> to tensor<?x?xi32>
    %c0_1 = arith.constant 0 : index
    %1 = arith.maxui %arg2, %c0_1 : index
    %2 = arith.minui %1, %c0_1 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %3 = tensor.empty(%c1_3) : tensor<1x?xi32>
    %cast = tensor.cast %3 : tensor<1x?xi32> to tensor<1x1xi32>
    %inserted_slice = tensor.insert_slice %cast into %extracted_slice[0, %2] [1, 1] [1, %c1_2] : tensor<1x1xi32> into tensor<?x?xi32>
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %c0_7 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %4 = arith.andi %arg2, %c3 : index
    %c1_8 = arith.constant 1 : index
    %5 = scf.for %arg3 = %c0_7 to %4 step %c1_8 iter_args(%arg4 = %inserted_slice) -> (tensor<?x?xi32>) {
      %extracted_slice_13 = tensor.extract_slice %arg4[%c0_4, 0] [%c1_6, 1] [%c1_5, 1] : tensor<?x?xi32> to tensor<?xi32>
      %c1_i32 = arith.constant 1 : i32
      %c0_14 = arith.constant 0 : index
      %c0_15 = arith.constant 0 : index
      %inserted_16 = tensor.insert %c1_i32 into %arg4[%c0_14, %c0_15] : tensor<?x?xi32>
      scf.yield %inserted_16 : tensor<?x?xi32>
    }
    %c4_i32 = arith.constant 4 : i32
    %c0_9 = arith.constant 0 : index
    %6 = arith.maxui %arg2, %c0_9 : index
    %7 = arith.minui %6, %c0_9 : index
    %c0_10 = arith.constant 0 : index
    %inserted = tensor.insert %c4_i32 into %inserted_slice[%7, %c0_10] : tensor<?x?xi32>
    %c1_11 = arith.constant 1 : index
    %c1_12 = arith.constant 1 : index
    %expanded = tensor.expand_shape %inserted [[0, 1], [2, 3]] output_shape [%c1_11, 1, %c1_12, 1] : tensor<?x?xi32> into tensor<?x1x?x1xi32>
    %collapsed = tensor.collapse_shape %expanded [[0], [1], [2, 3]] : tensor<?x1x?x1xi32> into tensor<?x1x?xi32>
    return %5, %collapsed : tensor<?x?xi32>, tensor<?x1x?xi32>
  }
}

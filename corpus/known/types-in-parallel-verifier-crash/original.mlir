module {
  func.func @f0(%arg0: i8, %arg1: index) -> i8 {
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.shrsi %arg0, %c2_i8 : i8
    %c7_i8 = arith.constant 7 : i8
    %1 = arith.shrsi %0, %c7_i8 exact : i8
    %c-128_i8 = arith.constant -128 : i8
    %2 = arith.shrsi %arg0, %arg0 exact : i8
    %from_elements = tensor.from_elements %c-128_i8, %2, %arg0, %c-128_i8 : tensor<4xi8>
    %c1 = arith.constant 1 : index
    %3 = scf.forall (%arg2) = (3) to (%c1) step (1) shared_outs(%arg3 = %from_elements) -> (tensor<4xi8>) {
      %from_elements_3 = tensor.from_elements %arg0 : tensor<1xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements_3 into %arg3[%arg2] [1] [1] : tensor<1xi8> into tensor<4xi8>
      }
    }
    %c6947668112615144736 = arith.constant 6947668112615144736 : index
    %c3 = arith.constant 3 : index
    %4 = arith.andi %c6947668112615144736, %c3 : index
    %extracted = tensor.extract %3[%4] : tensor<4xi8>
    %from_elements_0 = tensor.from_elements %1, %extracted, %0, %0 : tensor<4xi8>
    %c2 = arith.constant 2 : index
    %5 = scf.forall (%arg2) = (0) to (4) step (%c2) shared_outs(%arg3 = %from_elements_0) -> (tensor<4xi8>) {
      %from_elements_3 = tensor.from_elements %2 : tensor<1xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements_3 into %arg3[%arg2] [1] [1] : tensor<1xi8> into tensor<4xi8>
      }
    }
    %c3_1 = arith.constant 3 : index
    %6 = arith.andi %arg1, %c3_1 : index
    %extracted_2 = tensor.extract %5[%6] : tensor<4xi8>
    return %extracted_2 : i8
  }
}

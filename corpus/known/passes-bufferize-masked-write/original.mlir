module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index) -> tensor<2x2xi32> {
    %c4 = arith.constant 4 : index
    %from_elements = tensor.from_elements %c4 : tensor<1xindex>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<2x2xi32>, tensor<1xindex>) -> tensor<4xi32>
    %extracted_slice = tensor.extract_slice %reshape[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<2xi1>
    %c1_i32 = arith.constant 1 : i32
    %1 = vector.transfer_read %extracted_slice[%c0], %c1_i32, %0 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %cst = arith.constant dense<[-1, 2147483647]> : vector<2xi32>
    %2 = arith.addi %1, %cst : vector<2xi32>
    %3 = vector.transfer_write %2, %extracted_slice[%c0], %0 {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %inserted_slice = tensor.insert_slice %3 into %reshape[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
    %cast = tensor.cast %inserted_slice : tensor<4xi32> to tensor<?xi32>
    %c2 = arith.constant 2 : index
    %4 = arith.maxui %arg1, %c2 : index
    %5 = arith.minui %4, %c2 : index
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [%5, 2] : tensor<?xi32> into tensor<?x2xi32>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c4_i32 = arith.constant 4 : i32
    %6 = vector.transfer_read %expanded[%c0_0, %c0_1], %c4_i32 {in_bounds = [true]} : tensor<?x2xi32>, vector<2xi32>
    %7 = tensor.empty() : tensor<2x2xi32>
    %8 = vector.transfer_write %6, %7[%c0_0, %c0_1] {in_bounds = [true]} : vector<2xi32>, tensor<2x2xi32>
    return %8 : tensor<2x2xi32>
  }
}

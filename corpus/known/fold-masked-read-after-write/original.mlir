module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: index, %arg2: vector<2xi32>) -> tensor<2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<2xi32> to tensor<2xi32>
    %c0 = arith.constant 0 : index
    %0 = arith.maxui %arg1, %c0 : index
    %1 = arith.minui %0, %c0 : index
    %cst = arith.constant dense<1> : vector<2xi32>
    %2 = arith.ceildivsi %arg2, %cst : vector<2xi32>
    %3 = arith.ceildivsi %2, %cst : vector<2xi32>
    %low, %high = arith.mului_extended %2, %3 : vector<2xi32>
    %4 = arith.minsi %2, %low : vector<2xi32>
    %5 = vector.transfer_write %4, %extracted_slice[%1] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %6 = vector.constant_mask [1] : vector<2xi1>
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %7 = vector.mask %6 { vector.transfer_read %5[%1], %c-2147483647_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    %8 = vector.transfer_write %7, %arg0[%1] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %8 : tensor<2xi32>
  }
}

module {
  func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<2xi8>, %arg2: vector<2xi8>, %arg3: vector<2xi1>) -> tensor<4xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg2, %arg1[%c0], %arg3 {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
    %inserted_slice = tensor.insert_slice %0 into %arg0[0] [2] [1] : tensor<2xi8> into tensor<4xi8>
    return %inserted_slice : tensor<4xi8>
  }
}

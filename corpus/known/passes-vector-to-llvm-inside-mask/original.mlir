module {
  func.func @f(%arg0: tensor<4xi8>, %arg1: vector<3xi8>, %arg2: vector<3xi1>, %arg3: vector<3xi8>, %arg4: index) -> tensor<4xi8> {
    %0 = vector.constant_mask [3] : vector<3xi1>
    %1 = vector.transfer_write %arg3, %arg0[%arg4], %0 : vector<3xi8>, tensor<4xi8>
    %2 = vector.mask %arg2 { vector.transfer_write %arg1, %1[%arg4] : vector<3xi8>, tensor<4xi8> } : vector<3xi1> -> tensor<4xi8>
    return %2 : tensor<4xi8>
  }
}

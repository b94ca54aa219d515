module {
  func.func @f(%arg0: index, %arg1: tensor<2xi8>, %arg2: i8, %arg3: vector<1xi1>, %arg4: vector<1xi8>) -> vector<1xi8> {
    %0 = vector.transfer_write %arg4, %arg1[%arg0] {in_bounds = [true]} : vector<1xi8>, tensor<2xi8>
    %1 = vector.mask %arg3 { vector.transfer_read %0[%arg0], %arg2 {in_bounds = [true]} : tensor<2xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
    return %1 : vector<1xi8>
  }
}

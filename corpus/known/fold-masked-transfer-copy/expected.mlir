module {
  func.func @f(%arg0: vector<6xi1>, %arg1: tensor<6xi8>, %arg2: tensor<6xi8>, %arg3: i8) -> tensor<6xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0], %arg3, %arg0 {in_bounds = [true]} : tensor<6xi8>, vector<6xi8>
    %1 = vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<6xi8>, tensor<6xi8>
    return %1 : tensor<6xi8>
  }
}

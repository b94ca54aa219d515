module {
  func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>, %arg2: vector<2xi1>) -> tensor<2xi8> {
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.transfer_read %arg0[%c0], %c0_i8, %arg2 {in_bounds = [true]} : tensor<2xi8>, vector<2xi8>
    %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
    return %1 : tensor<2xi8>
  }
}

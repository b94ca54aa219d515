func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0], %mask : vector<2xi8>, tensor<2xi8>
  return %0 : tensor<2xi8>
}

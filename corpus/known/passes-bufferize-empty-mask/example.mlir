func.func @f(%mask: vector<2xi1>, %t: tensor<2xi8>) -> tensor<2xi8> {
  %0 = vector.mask %mask { vector.yield %t : tensor<2xi8> } : vector<2xi1> -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

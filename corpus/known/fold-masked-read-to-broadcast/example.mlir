#transposed = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%t: tensor<2x2xi8>, %v: vector<2x2xi8>, %mask: vector<2x2xi1>, %pad: i8) -> vector<2x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0, %c0] : vector<2x2xi8>, tensor<2x2xi8>
  %1 = vector.mask %mask {
    vector.transfer_read %0[%c0, %c0], %pad {permutation_map = #transposed} : tensor<2x2xi8>, vector<2x2xi8>
  } : vector<2x2xi1> -> vector<2x2xi8>
  return %1 : vector<2x2xi8>
}

// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// Folding the cast into the write must not add an op to the mask region.
func.func @f(%t: tensor<4xi8>, %v: vector<4xi8>, %mask: vector<4xi1>, %i: index) -> tensor<?xi8> {
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %0 = vector.mask %mask { vector.transfer_write %v, %cast[%i] : vector<4xi8>, tensor<?xi8> } : vector<4xi1> -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: tensor<4x6xi8>, %arg1: i8, %arg2: vector<4x6xi1>, %arg3: vector<4x6xi8>) -> vector<6x4xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg3, %arg0[%c0, %c0] {in_bounds = [false, true]} : vector<4x6xi8>, tensor<4x6xi8>
  %1 = vector.mask %arg2 { vector.transfer_read %0[%c0, %c0], %arg1 {in_bounds = [false, true], permutation_map = #map} : tensor<4x6xi8>, vector<6x4xi8> } : vector<4x6xi1> -> vector<6x4xi8>
  return %1 : vector<6x4xi8>
}

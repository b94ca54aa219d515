// RUN: mlir-opt %s --convert-vector-to-scf='full-unroll lower-tensors target-rank=0' | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<(d0, d1, d2) -> (d1, d0)>
func.func @f(%arg0: tensor<2x2x2xi8>, %arg1: vector<2x3xi1>, %arg2: index, %arg3: index, %arg4: i8) -> vector<3x2xi8> {
  %0 = vector.transfer_read %arg0[%arg3, %arg2, %arg3], %arg4, %arg1 {in_bounds = [false, true], permutation_map = #map} : tensor<2x2x2xi8>, vector<3x2xi8>
  return %0 : vector<3x2xi8>
}

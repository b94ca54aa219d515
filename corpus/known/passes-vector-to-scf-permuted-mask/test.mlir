// RUN: mlir-opt %s --convert-vector-to-scf=full-unroll | mlir-opt -o /dev/null

// The mask is in the order of the memref, not of the result. The output must
// verify.

func.func @f(%m: memref<2x3x1xi8>, %mask: vector<2x3xi1>, %pad: i8) -> vector<3x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0, %c0, %c0], %pad, %mask {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d1, d0)>} : memref<2x3x1xi8>, vector<3x2xi8>
  return %0 : vector<3x2xi8>
}

// RUN: mlir-opt %s --convert-vector-to-scf | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%m: memref<2x2xi8>, %i: index, %pad: i8, %mask: vector<2xi1>) -> vector<2xi8> {
  %0 = vector.mask %mask { vector.transfer_read %m[%i, %i], %pad {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<2x2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %0 : vector<2xi8>
}

// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The region of vector.mask must hold only the transfer.

func.func @f(%m: memref<2x2xi8>, %i: index, %v: vector<2xi8>, %mask: vector<2xi1>) {
  vector.mask %mask { vector.transfer_write %v, %m[%i, %i] {in_bounds = [true]} : vector<2xi8>, memref<2x2xi8> } : vector<2xi1>
  return
}

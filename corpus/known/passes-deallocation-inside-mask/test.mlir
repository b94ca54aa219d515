// RUN: mlir-opt %s --ownership-based-buffer-deallocation | mlir-opt -o /dev/null

// No ownership constant may be inserted into the region of vector.mask.

func.func @f(%m: memref<4xi8>, %i: index, %v: vector<2xi8>, %mask: vector<2xi1>) {
  vector.mask %mask { vector.transfer_write %v, %m[%i] : vector<2xi8>, memref<4xi8> } : vector<2xi1>
  return
}

// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-opt -o /dev/null

// No index computation may be inserted into the region of vector.mask.

func.func @f(%m: memref<4xi8>, %i: index, %v: vector<2xi8>, %mask: vector<2xi1>) {
  %s = memref.subview %m[1] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1], offset: 1>>
  vector.mask %mask { vector.transfer_write %v, %s[%i] {in_bounds = [true]} : vector<2xi8>, memref<3xi8, strided<[1], offset: 1>> } : vector<2xi1>
  return
}

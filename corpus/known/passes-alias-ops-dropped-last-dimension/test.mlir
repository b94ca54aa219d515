// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%m: memref<2x2xi8, strided<[1, 2]>>) -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %column = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<2x2xi8, strided<[1, 2]>> to memref<2xi8, strided<[1]>>
  %v = vector.load %column[%c0] : memref<2xi8, strided<[1]>>, vector<2xi8>
  return %v : vector<2xi8>
}

// RUN: mlir-opt %s --flatten-memref > /dev/null

// The pass must not crash on an element type that has no bit width.

func.func @f(%m: memref<2x2xvector<3xi8>>, %i: index, %v: vector<3xi8>) {
  memref.store %v, %m[%i, %i] : memref<2x2xvector<3xi8>>
  return
}

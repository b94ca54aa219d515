// RUN: mlir-opt %s --flatten-memref > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%m: memref<2x2xvector<3xi8>>, %i: index, %v: vector<3xi8>) {
  memref.store %v, %m[%i, %i] : memref<2x2xvector<3xi8>>
  return
}

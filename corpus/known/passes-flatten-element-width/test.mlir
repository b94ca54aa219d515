// RUN: mlir-opt %s --flatten-memref > /dev/null

// The command gives an output or a diagnostic, and does not crash.

func.func @f(%arg0: memref<vector<2x2x3xi8>>, %arg1: index, %arg2: vector<3xi8>) {
  %0 = vector.type_cast %arg0 : memref<vector<2x2x3xi8>> to memref<2xvector<2x3xi8>>
  %1 = vector.type_cast %0 : memref<2xvector<2x3xi8>> to memref<2x2xvector<3xi8>>
  memref.store %arg2, %1[%arg1, %arg1] : memref<2x2xvector<3xi8>>
  return
}

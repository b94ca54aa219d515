// RUN: mlir-opt %s --affine-data-copy-generate | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: index, %arg1: memref<6xi8>, %arg2: index) {
  affine.for %arg3 = 0 to 2 {
    %0 = arith.andi %arg0, %arg2 : index
    %1 = affine.load %arg1[symbol(%0) + 1] : memref<6xi8>
  }
  return
}

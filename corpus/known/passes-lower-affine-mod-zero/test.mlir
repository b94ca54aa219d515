// RUN: mlir-opt %s --lower-affine | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<7xi8>) {
  affine.for %arg1 = 0 to 0 {
    %0 = affine.load %arg0[%arg1 mod 0] : memref<7xi8>
  }
  return
}

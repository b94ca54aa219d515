// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2,2 | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%m: memref<4xi8>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    affine.for %j = 0 to 4 {
    }
  }
  return
}

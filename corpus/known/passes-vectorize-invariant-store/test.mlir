// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%m: memref<1xi8>, %x: i8) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[0] : memref<1xi8>
  }
  return
}

// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%m: memref<1xi8>, %x: i8) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[0] : memref<1xi8>
  }
  return
}

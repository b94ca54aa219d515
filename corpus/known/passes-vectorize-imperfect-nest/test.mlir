// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2,2 | mlir-opt -o /dev/null

// Only one of the two vectorized loops is around the load.

func.func @f(%a: memref<4x1xi8>, %b: memref<4x4xi8>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %a[%i, 0] : memref<4x1xi8>
    affine.for %j = 0 to 4 {
      affine.store %0, %b[%i, %j] : memref<4x4xi8>
    }
  }
  return
}

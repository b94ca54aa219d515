// RUN: mlir-opt %s --affine-loop-fusion > /dev/null

// The pass must not crash on an access inside affine.parallel.

func.func @f(%m: memref<4xi8>) {
  affine.for %i = 0 to 4 {
    affine.parallel (%j) = (0) to (4) {
      %0 = affine.load %m[%j] : memref<4xi8>
    }
  }
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
  }
  return
}

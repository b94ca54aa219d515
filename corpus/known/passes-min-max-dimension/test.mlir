// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-simplify-min-max))' | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

#map = affine_map<(d0) -> (2, d0 mod 3)>
func.func @f(%arg0: memref<6xi8>) {
  affine.for %arg1 = 0 to 6 {
    %0 = affine.min #map(%arg1)
    %1 = arith.index_cast %0 : index to i8
    affine.store %1, %arg0[%arg1] : memref<6xi8>
  }
  return
}

// RUN: mlir-opt %s --affine-expand-index-ops | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%m: memref<2xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    %0:2 = affine.delinearize_index %i into (2) : index, index
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%0#0) {
      affine.store %x, %m[%j] : memref<2xi8>
    }
  }
  return
}

// RUN: mlir-opt %s --affine-loop-fusion | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (8, d0 + 3)>
func.func @f(%arg0: memref<8xi8>, %arg1: i8, %arg2: index) {
  affine.for %arg3 = 0 to 8 {
  }
  affine.for %arg3 = %arg2 to 8 step 2 {
    affine.for %arg4 = #map(%arg3) to min #map1(%arg3) step 2 {
      affine.store %arg1, %arg0[%arg4] : memref<8xi8>
    }
  }
  return
}

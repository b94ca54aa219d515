// RUN: not mlir-opt %s --lower-affine 2> %t
// RUN: FileCheck %s --input-file=%t

// The unsupported modulo is reported, and no verifier error follows.

//     CHECK: error: modulo by non-positive value is not supported
// CHECK-NOT: cannot be used as a dimension id
func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    affine.store %x, %m[%i mod 0] : memref<4xi8>
  }
  return
}

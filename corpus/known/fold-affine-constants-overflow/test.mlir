// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

#map = affine_map<()[s0, s1, s2, s3] -> (s0, (s1 - (s2 - s3)) floordiv 2)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.min #map()[%arg1, %c1, %arg0, %c9223372036854775807]
    return %0 : index
  }
}

// WRONG: #map = affine_map<()[s0, s1] -> (s0, (-s1) floordiv 2 - 4611686018427387904)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// WRONG-NEXT: %0 = affine.min #map()[%arg1, %arg0]
// WRONG-NEXT: return %0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }

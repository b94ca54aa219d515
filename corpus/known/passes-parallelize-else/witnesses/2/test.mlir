// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The output should behave as the input does.

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<3xi8>) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 2 {
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 0 to 2 {
//   CHECK-NEXT:     affine.for %[[ARG2:.+]] = 0 to 3 {
//   CHECK-NEXT:       affine.if #[[$SET]](%[[ARG2]]) {
//   CHECK-NEXT:       } else {
//   CHECK-NEXT:         %[[LOAD:.+]] = affine.load %[[ARG0]][-%[[ARG2]] + 3] : memref<3xi8>
//   CHECK-NEXT:         %[[ADDI:.+]] = arith.addi %[[LOAD]], %[[LOAD]] : i8
//   CHECK-NEXT:         affine.store %[[ADDI]], %[[ARG0]][%[[ARG2]]] : memref<3xi8>
//   CHECK-NEXT:       }
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<3xi8>) {
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      affine.if affine_set<(d0) : (d0 == 0)>(%j) {
      } else {
        %0 = affine.load %m[3 - %j] : memref<3xi8>
        %1 = arith.addi %0, %0 : i8
        affine.store %1, %m[%j] : memref<3xi8>
      }
    }
  }
  return
}

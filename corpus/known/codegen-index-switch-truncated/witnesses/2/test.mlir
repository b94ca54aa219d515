// RUN: mlir-opt %s --convert-scf-to-cf | FileCheck %s

// This was miscompiled. In @f: result: expected -1, got 0
// with %arg0 = 0
//      %arg1 = -1
//      %arg2 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[INDEX_SWITCH:.+]] = scf.index_switch %[[ARG0]] -> i8
//   CHECK-NEXT:   case 17592186044416 {
//   CHECK-NEXT:     scf.yield %[[ARG2]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   case 2 {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   default {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[INDEX_SWITCH]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
  %0 = scf.index_switch %arg0 -> i8 
  case 17592186044416 {
    scf.yield %arg2 : i8
  }
  case 2 {
    scf.yield %arg1 : i8
  }
  default {
    scf.yield %arg1 : i8
  }
  return %0 : i8
}

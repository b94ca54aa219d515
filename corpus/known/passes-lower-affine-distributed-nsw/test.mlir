// RUN: mlir-opt %s --lower-affine | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 4611686018427387904
//      %arg2 = 0
//      %arg3 = 0
// this rests on a choice: a branch on poison is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[A:.+]]: index, %[[B:.+]]: index, %[[THEN:.+]]: i8, %[[ELSE:.+]]: i8) -> i8 {
//        CHECK:   %[[ZERO:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TWO:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   %[[A2:.+]] = arith.muli %[[A]], %[[TWO]] : index
//   CHECK-NEXT:   %[[TWO_0:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   %[[B2:.+]] = arith.muli %[[B]], %[[TWO_0]] : index
//   CHECK-NEXT:   %[[SUM:.+]] = arith.addi %[[A2]], %[[B2]] : index
//   CHECK-NEXT:   %[[CMP:.+]] = arith.cmpi sge, %[[SUM]], %[[ZERO]] : index
//   CHECK-NEXT:   %[[IF:.+]] = scf.if %[[CMP]] -> (i8) {
//   CHECK-NEXT:     scf.yield %[[THEN]] : i8
//   CHECK-NEXT:   } else {
//   CHECK-NEXT:     scf.yield %[[ELSE]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[IF]] : i8
//   CHECK-NEXT: }
func.func @f(%a: index, %b: index, %then: i8, %else: i8) -> i8 {
  %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%a, %b]
  %1 = affine.if affine_set<(d0) : (d0 * 2 >= 0)>(%0) -> i8 {
    affine.yield %then : i8
  } else {
    affine.yield %else : i8
  }
  return %1 : i8
}

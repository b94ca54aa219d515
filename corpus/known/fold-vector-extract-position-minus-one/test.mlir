// RUN: mlir-opt %s --canonicalize -o %t
// RUN: FileCheck %s --input-file=%t

// A position of -1 gives poison, even if it is an operand and the source is a
// constant.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[POISON:.+]] = ub.poison : i8
//       CHECK:   return %[[POISON]] : i8
func.func @f() -> i8 {
  %cst = arith.constant dense<[1, 2]> : vector<2xi8>
  %c-1 = arith.constant -1 : index
  %0 = vector.extract %cst[%c-1] : i8 from vector<2xi8>
  return %0 : i8
}

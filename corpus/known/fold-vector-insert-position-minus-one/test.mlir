// RUN: prlimit --data=900000000 mlir-opt %s --canonicalize -o %t
// RUN: FileCheck %s --input-file=%t

// A position of -1 gives poison, even if it is an operand and the destination
// is a constant. prlimit only caps the memory that the bug takes, and can be
// dropped once it is fixed.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[POISON:.+]] = ub.poison : vector<2xi8>
//       CHECK:   return %[[POISON]] : vector<2xi8>
func.func @f() -> vector<2xi8> {
  %cst = arith.constant dense<[1, 2]> : vector<2xi8>
  %c3_i8 = arith.constant 3 : i8
  %c-1 = arith.constant -1 : index
  %0 = vector.insert %c3_i8, %cst [%c-1] : i8 into vector<2xi8>
  return %0 : vector<2xi8>
}

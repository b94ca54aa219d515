// RUN: fir-opt %s --canonicalize | FileCheck %s

// An i1 is extended with zeros, as in code generation.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[ONE:.+]] = {{arith.constant 1 : index|fir.convert %true}}
//       CHECK:   return %[[ONE]]
func.func @f() -> index {
  %true = arith.constant true
  %0 = fir.convert %true : (i1) -> index
  return %0 : index
}

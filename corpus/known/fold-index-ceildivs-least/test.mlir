// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The quotient is negative.
// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[R:.+]] = index.constant -4611686018427387904
//  CHECK-NEXT:   return %[[R]] : index
func.func @f() -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c2 = arith.constant 2 : index
  %0 = index.ceildivs %c-9223372036854775808, %c2
  return %0 : index
}

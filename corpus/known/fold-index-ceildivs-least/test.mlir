// RUN: mlir-opt %s --canonicalize | FileCheck %s

// A negative number divided by 2 is negative.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[R:.+]] = index.constant -4611686018427387904
//  CHECK-NEXT:   return %[[R]] : index
func.func @f() -> index {
  %min = index.constant -9223372036854775808
  %two = index.constant 2
  %0 = index.ceildivs %min, %two
  return %0 : index
}

// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected -4611686018427387904, got 4611686018427387904

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> index {
//    CHECK-DAG:   %[[CM9223372036854775808:.+]] = arith.constant -9223372036854775808 : index
//    CHECK-DAG:   %[[C2:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   %[[CEILDIVS:.+]] = index.ceildivs %[[CM9223372036854775808]], %[[C2]]{{$}}
//   CHECK-NEXT:   return %[[CEILDIVS]] : index
//   CHECK-NEXT: }
func.func @f() -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c2 = arith.constant 2 : index
  %0 = index.ceildivs %c-9223372036854775808, %c2
  return %0 : index
}

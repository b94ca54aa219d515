// RUN: mlir-opt %s --sccp | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [&(unread), 0, 2, 3]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: memref<2xi8, strided<[?]>>) -> index {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[ARG2:.+]] = %[[C0]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG3:.+]] = %[[C0]]) -> (index) {
//   CHECK-NEXT:     %[[BASE_BUFFER:.+]], %[[OFFSET:.+]], %[[SIZES:.+]], %[[STRIDES:.+]] = memref.extract_strided_metadata %[[ARG1]] : memref<2xi8, strided<[?]>> -> memref<i8>, index, index, index
//   CHECK-NEXT:     scf.yield %[[SIZES]] : index
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: memref<2xi8, strided<[?]>>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %arg0 step %c1 iter_args(%last = %c0) -> (index) {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %arg1 : memref<2xi8, strided<[?]>> -> memref<i8>, index, index, index
    scf.yield %size : index
  }
  return %0 : index
}

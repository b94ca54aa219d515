// RUN: mlir-opt %s --sccp | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got 0
// with %arg0 = 4
//      %arg1 = 2
//      %arg2 = 2
//      %arg3 = [&(unread), 2, 2, 3, 2, 3]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: memref<2x3xi32, strided<[?, ?], offset: ?>>) -> index {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[ARG4:.+]] = %[[ARG1]] to %[[ARG0]] step %[[ARG2]] iter_args(%[[ARG5:.+]] = %[[C0]]) -> (index) {
//   CHECK-NEXT:     %[[BASE_BUFFER:.+]], %[[OFFSET:.+]], %[[SIZES:.+]]:2, %[[STRIDES:.+]]:2 = memref.extract_strided_metadata %[[ARG3]] : memref<2x3xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
//   CHECK-NEXT:     scf.yield %[[SIZES]]#0 : index
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<2x3xi32, strided<[?, ?], offset: ?>>) -> index {
  %c0 = arith.constant 0 : index
  %0 = scf.for %arg4 = %arg1 to %arg0 step %arg2 iter_args(%arg5 = %c0) -> (index) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg3 : memref<2x3xi32, strided<[?, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
    scf.yield %sizes#0 : index
  }
  return %0 : index
}

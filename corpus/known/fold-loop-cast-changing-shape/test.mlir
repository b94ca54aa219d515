// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The body may yield a tensor of any size, so the carried type must stay
// dynamic.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<1xi8>, %[[ARG1:.+]]: tensor<?xi8>, %[[ARG2:.+]]: index) -> tensor<?xi8> {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[CAST:.+]] = tensor.cast %[[ARG0]] : tensor<1xi8> to tensor<?xi8>
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[ARG3:.+]] = %[[C0]] to %[[ARG2]] step %[[C1]] iter_args(%[[ARG4:.+]] = %[[CAST]]) -> (tensor<?xi8>) {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : tensor<?xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : tensor<?xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: tensor<1xi8>, %arg1: tensor<?xi8>, %arg2: index) -> tensor<?xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
  %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %cast) -> (tensor<?xi8>) {
    scf.yield %arg1 : tensor<?xi8>
  }
  return %0 : tensor<?xi8>
}

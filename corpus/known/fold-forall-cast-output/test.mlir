// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [2, 4]
//      %arg2 = [2]

//  CHECK-LABEL: func.func @second(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<2xi8>, %[[ARG1:.+]]: tensor<2xi8>, %[[ARG2:.+]]: tensor<1xi8>) -> tensor<?xi8> {
//   CHECK-NEXT:   %[[CAST:.+]] = tensor.cast %[[ARG1]] : tensor<2xi8> to tensor<?xi8>
//   CHECK-NEXT:   %[[FORALL:.+]] = scf.forall (%[[ARG3:.+]]) in (2) shared_outs(%[[ARG4:.+]] = %[[CAST]]) -> (tensor<?xi8>) {
//   CHECK-NEXT:     scf.forall.in_parallel {
//   CHECK-NEXT:       tensor.parallel_insert_slice %[[ARG2]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xi8> into tensor<?xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FORALL]] : tensor<?xi8>
//   CHECK-NEXT: }
func.func @second(%a: tensor<2xi8>, %b: tensor<2xi8>, %piece: tensor<1xi8>) -> tensor<?xi8> {
  %x = tensor.cast %a : tensor<2xi8> to tensor<?xi8>
  %y = tensor.cast %b : tensor<2xi8> to tensor<?xi8>
  %r:2 = scf.forall (%i) in (2) shared_outs(%first = %x, %second = %y) -> (tensor<?xi8>, tensor<?xi8>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %second[%i] [1] [1] : tensor<1xi8> into tensor<?xi8>
    }
  }
  return %r#1 : tensor<?xi8>
}

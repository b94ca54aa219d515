// RUN: mlir-opt %s --convert-index-to-llvm | FileCheck %s

// Dividing the operands as they are overflows only where the op itself does.
// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index)
//   CHECK-DAG:   %[[N:.+]] = builtin.unrealized_conversion_cast %[[ARG0]] :
//   CHECK-DAG:   %[[M:.+]] = builtin.unrealized_conversion_cast %[[ARG1]] :
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   llvm.sdiv %[[N]], %[[M]] :
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   return
func.func @f(%n: index, %m: index) -> index {
  %0 = index.ceildivs %n, %m
  return %0 : index
}

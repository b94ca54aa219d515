// RUN: mlir-opt %s --convert-index-to-llvm | FileCheck %s

// This checks for a lowering like that of arith.floordivsi, whose only division
// is n / m. That overflows only where index.floordivs does.

// CHECK-LABEL: func.func @floordiv(
//  CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index)
//   CHECK-DAG:   %[[N:.+]] = builtin.unrealized_conversion_cast %[[ARG0]] :
//   CHECK-DAG:   %[[M:.+]] = builtin.unrealized_conversion_cast %[[ARG1]] :
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   llvm.sdiv %[[N]], %[[M]] :
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   return
func.func @floordiv(%n: index, %m: index) -> index {
  %0 = index.floordivs %n, %m
  return %0 : index
}
func.func @main() -> i64 {
  %n = arith.constant -9223372036854775807 : index
  %m = arith.constant -1 : index
  %0 = call @floordiv(%n, %m) : (index, index) -> index
  %1 = arith.index_cast %0 : index to i64
  return %1 : i64
}

// RUN: mlir-opt %s --convert-index-to-llvm | FileCheck %s

// The only division is n / m, which overflows only where index.floordivs does.
// A fix that guards a second division needs other lines.
// CHECK-LABEL: func.func @f(
//       CHECK:   %[[M:.+]] = builtin.unrealized_conversion_cast %arg0 : index to i64
//       CHECK:   %[[N:.+]] = builtin.unrealized_conversion_cast %{{.+}} : index to i64
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   llvm.sdiv %[[N]], %[[M]] : i64
//   CHECK-NOT:   llvm.sdiv
//       CHECK:   return
func.func @f(%m: index) -> index {
  %n = arith.constant -9223372036854775807 : index
  %q = index.floordivs %n, %m
  return %q : index
}

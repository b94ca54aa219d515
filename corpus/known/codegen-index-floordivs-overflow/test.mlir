// RUN: mlir-opt %s --convert-index-to-llvm | FileCheck %s

// This was miscompiled. In @f: the output is undefined: signed division overflows at llvm.sdiv in @f, line 3
// with %arg0 = -1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> index {
//   CHECK-NEXT:   %[[CM9223372036854775807:.+]] = arith.constant -9223372036854775807 : index
//   CHECK-NEXT:   %[[FLOORDIVS:.+]] = index.floordivs %[[CM9223372036854775807]], %[[ARG0]]{{$}}
//   CHECK-NEXT:   return %[[FLOORDIVS]] : index
//   CHECK-NEXT: }
func.func @f(%m: index) -> index {
  %n = arith.constant -9223372036854775807 : index
  %q = index.floordivs %n, %m
  return %q : index
}

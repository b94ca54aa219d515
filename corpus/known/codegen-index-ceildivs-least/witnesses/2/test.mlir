// RUN: mlir-opt %s --convert-index-to-llvm | FileCheck %s

// This was miscompiled. In @f: the output is undefined: signed division overflows at llvm.sdiv in @f, line 20
// with %arg0 = 9223372036854775807
//      %arg1 = -1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) {
//   CHECK-NEXT:   %[[CEILDIVS:.+]] = index.ceildivs %[[ARG0]], %[[ARG1]]{{$}}
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index) {
  %0 = index.ceildivs %arg0, %arg1
  return
}

// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// This was miscompiled. In @f: the output is undefined: division by zero at arith.ceildivui in @f
// with %arg0 = 0
//      %arg1 = [&(unread), 0, 3, 1]
//      %arg2 = [&(unread), 0, 5, 1]
//      %arg3 = [&(unread), 0, 3, 1]
//      %arg4 = -128
//      %arg5 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: memref<3xi8>, %[[ARG2:.+]]: memref<5xi8> {llvm.noalias}, %[[ARG3:.+]]: memref<3xi8> {llvm.noalias}, %[[ARG4:.+]]: i8, %[[ARG5:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG6:.+]] = -2 to -2 {
//   CHECK-NEXT:     %[[CEILDIVUI:.+]] = arith.ceildivui %[[ARG4]], %[[ARG5]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: memref<3xi8>, %arg2: memref<5xi8> {llvm.noalias}, %arg3: memref<3xi8> {llvm.noalias}, %arg4: i8, %arg5: i8) {
  affine.for %arg6 = -2 to -2 {
    %0 = arith.ceildivui %arg4, %arg5 : i8
  }
  return
}

// RUN: mlir-opt %s --expand-realloc | FileCheck %s

// A realloc to a smaller static size expands to valid IR.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   memref.realloc
//       CHECK:   return %{{.+}} : memref<2xi8>
func.func @f(%m: memref<4xi8>) -> memref<2xi8> {
  %0 = memref.realloc %m : memref<4xi8> to memref<2xi8>
  return %0 : memref<2xi8>
}

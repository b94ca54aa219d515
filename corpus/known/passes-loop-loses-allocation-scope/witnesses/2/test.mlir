// RUN: mlir-opt %s --convert-scf-to-cf | FileCheck %s

// Each iteration releases what it has allocated on the stack.

// CHECK-LABEL: func.func @f(
//       CHECK:   cf.cond_br
//       CHECK:   memref.alloca_scope
//  CHECK-NEXT:     memref.alloca()
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = memref.alloca() : memref<1xi8>
  }
  return
}

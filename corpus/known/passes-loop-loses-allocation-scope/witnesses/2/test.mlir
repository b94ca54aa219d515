// RUN: mlir-opt %s --convert-scf-to-cf | FileCheck %s

// Each trip frees what it has allocated on the stack.
// CHECK-LABEL: func.func @f(
//       CHECK:   cf.cond_br
//       CHECK:   memref.alloca_scope
//  CHECK-NEXT:     memref.alloca()
func.func @f(%arg0: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg1 = %c0 to %arg0 step %c1 {
    %alloca = memref.alloca() : memref<1xi8>
  }
  return
}

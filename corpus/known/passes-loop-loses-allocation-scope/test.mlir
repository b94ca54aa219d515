// RUN: mlir-opt %s --scf-for-to-while | FileCheck %s

// Each iteration releases what it has allocated on the stack.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.while
//       CHECK:   memref.alloca_scope
//  CHECK-NEXT:     memref.alloca()
func.func @f(%arg0: i8, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %arg1 step %c1 {
    %alloca = memref.alloca() : memref<1xi8>
    memref.store %arg0, %alloca[%c0] : memref<1xi8>
  }
  return
}

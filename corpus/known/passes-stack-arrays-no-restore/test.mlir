// RUN: fir-opt %s --stack-arrays | FileCheck %s

// Each trip releases the stack that it takes.

// CHECK-LABEL: func.func @f(
//       CHECK:   fir.do_loop
//  CHECK-NEXT:     %[[STACK:.+]] = llvm.intr.stacksave
//       CHECK:     fir.alloca
//       CHECK:     fir.declare
//       CHECK:     llvm.intr.stackrestore %[[STACK]]
//  CHECK-NEXT:   }
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = fir.allocmem !fir.array<?xi32>, %i
    %1 = fir.shape %i : (index) -> !fir.shape<1>
    %2 = fir.declare %0(%1) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
    %3 = fir.convert %0 : (!fir.heap<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %3 : !fir.heap<!fir.array<?xi32>>
  }
  return
}

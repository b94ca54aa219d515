// RUN: fir-opt %s --stack-arrays | FileCheck %s

// Each iteration releases the stack that it takes.

// CHECK-LABEL: func.func @f(
//       CHECK:   fir.do_loop
//       CHECK:     %[[STACK:.+]] = llvm.intr.stacksave
//       CHECK:     fir.alloca
//       CHECK:     fir.call @use
//       CHECK:     llvm.intr.stackrestore %[[STACK]]
func.func private @use(!fir.ref<!fir.array<?xi32>>)
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = fir.allocmem !fir.array<?xi32>, %i
    %1 = fir.convert %0 : (!fir.heap<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @use(%1) : (!fir.ref<!fir.array<?xi32>>) -> ()
    %2 = fir.convert %1 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %2 : !fir.heap<!fir.array<?xi32>>
  }
  return
}

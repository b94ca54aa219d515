// RUN: fir-opt %s --abstract-result | FileCheck %s

// A saved value that does not come from a call is still written to the buffer.

// CHECK-LABEL: func.func @g(
// CHECK: fir.{{store|copy}} %{{.*}} to %arg1

!t = !fir.type<t{a:i32}>
func.func @g(%from: !fir.ref<!t>, %buffer: !fir.ref<!t>) {
  %0 = fir.load %from : !fir.ref<!t>
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return
}

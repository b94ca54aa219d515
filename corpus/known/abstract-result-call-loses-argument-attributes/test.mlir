// RUN: fir-opt %s --abstract-result | FileCheck %s

// An attribute stays with its argument when the result buffer is inserted.

// CHECK-LABEL: func.func @g(
// CHECK: fir.call {{.*}} : (!fir.ref<!fir.type<t{a:i32}>>, i8 {llvm.zeroext}) -> ()

!t = !fir.type<t{a:i32}>
func.func @g(%f: (i8) -> !t, %x: i8, %buffer: !fir.ref<!t>) {
  %0 = fir.call %f(%x) : (i8 {llvm.zeroext}) -> !t
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return
}

// RUN: fir-opt %s --abstract-result | FileCheck %s

// A result that is loaded through a cast is written to the result argument.

// CHECK: func.func @f(%[[RESULT:[^:]*]]: !fir.ref<!fir.type<t{a:i32}>>,
// CHECK: fir.{{store|copy}} %{{.*}} to %[[RESULT]]

!t = !fir.type<t{a:i32}>
func.func @f(%x: !t) -> !t {
  %r = fir.alloca !t
  fir.store %x to %r : !fir.ref<!t>
  %cast = fir.volatile_cast %r : (!fir.ref<!t>) -> !fir.ref<!t, volatile>
  %0 = fir.load %cast : !fir.ref<!t, volatile>
  return %0 : !t
}

// When storage is shared, and when a copy is made.
// RUN: firfuzz-opt %s --firfuzz-abstract-result | FileCheck %s

!v = !fir.array<2xi32>
func.func private @make() -> !v
func.func private @keep(!fir.ref<!v>)
func.func private @keep_heap(!fir.heap<!v>)
fir.global @saved : !v

// CHECK-LABEL: @escapes_later
// CHECK: fir.call @make
// CHECK-NEXT: fir.call @keep
func.func @escapes_later(%s: !fir.shape<1>) {
  %b = fir.alloca !v
  %v = fir.call @make() : () -> !v
  fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @keep(%b) : (!fir.ref<!v>) -> ()
  return
}

// In a loop, later is also earlier. The temporary is allocated once.
// CHECK-LABEL: @escapes_in_loop
// CHECK-NEXT: %[[TEMP:.*]] = fir.alloca
// CHECK: ^bb1:
// CHECK-NEXT: fir.call @make(%[[TEMP]])
// CHECK-NEXT: fir.copy %[[TEMP]]
func.func @escapes_in_loop(%s: !fir.shape<1>, %again: i1) {
  %b = fir.alloca !v
  cf.br ^loop
^loop:
  %v = fir.call @make() : () -> !v
  fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  fir.call @keep(%b) : (!fir.ref<!v>) -> ()
  cf.cond_br %again, ^loop, ^done
^done:
  return
}

// CHECK-LABEL: @fresh_each_trip
// CHECK: fir.call @make
// CHECK-NEXT: fir.call @keep
func.func @fresh_each_trip(%s: !fir.shape<1>, %n: index) {
  fir.do_loop %i = %n to %n step %n {
    %b = fir.alloca !v
    %v = fir.call @make() : () -> !v
    fir.save_result %v to %b(%s) : !v, !fir.ref<!v>, !fir.shape<1>
    fir.call @keep(%b) : (!fir.ref<!v>) -> ()
  }
  return
}

func.func @sealed() -> !v {
  %v = fir.zero_bits !v
  return %v : !v
}
func.func @reads_global() -> !v {
  %g = fir.address_of(@saved) : !fir.ref<!v>
  %v = fir.load %g : !fir.ref<!v>
  return %v : !v
}
func.func @may_stop(%stop: i1) -> !v {
  %v = fir.zero_bits !v
  cf.cond_br %stop, ^stop, ^done
^stop:
  fir.unreachable
^done:
  return %v : !v
}

// CHECK-LABEL: @into_global
// CHECK: %[[SAVED:.*]] = fir.address_of(@saved)
// CHECK-NEXT: fir.call @sealed(%[[SAVED]])
// CHECK-NEXT: fir.call @reads_global(%[[TEMP:.*]]) :
// CHECK-NEXT: fir.copy %[[TEMP]] to %[[SAVED]]
// CHECK-NEXT: fir.call @may_stop(%[[TEMP:.*]], %arg1) :
// CHECK-NEXT: fir.copy %[[TEMP]] to %[[SAVED]]
func.func @into_global(%s: !fir.shape<1>, %stop: i1) {
  %g = fir.address_of(@saved) : !fir.ref<!v>
  %a = fir.call @sealed() : () -> !v
  fir.save_result %a to %g(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  %b = fir.call @reads_global() : () -> !v
  fir.save_result %b to %g(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  %c = fir.call @may_stop(%stop) : (i1) -> !v
  fir.save_result %c to %g(%s) : !v, !fir.ref<!v>, !fir.shape<1>
  return
}

// CHECK-LABEL: @heap_escapes
// CHECK: fir.allocmem
// CHECK: fir.copy %{{.*}} to %arg0
func.func @heap_escapes() -> !v {
  %h = fir.allocmem !v
  fir.call @keep_heap(%h) : (!fir.heap<!v>) -> ()
  %v = fir.load %h : !fir.heap<!v>
  return %v : !v
}

// CHECK-LABEL: @variable_in_loop
// CHECK: fir.alloca
// CHECK: fir.store %{{.*}} to %arg0
func.func @variable_in_loop(%again: i1) -> !v {
  cf.br ^loop
^loop:
  %r = fir.alloca !v
  fir.call @keep(%r) : (!fir.ref<!v>) -> ()
  %v = fir.load %r : !fir.ref<!v>
  cf.cond_br %again, ^loop, ^done
^done:
  return %v : !v
}

// CHECK-LABEL: @volatile_read
// CHECK-NEXT: %[[V:.*]] = fir.load %arg1
// CHECK-NEXT: fir.store %[[V]] to %arg0
func.func @volatile_read(%p: !fir.ref<!v, volatile>) -> !v {
  %v = fir.load %p : !fir.ref<!v, volatile>
  return %v : !v
}

// Unreachable code may define a value by itself.
// CHECK-LABEL: @unreachable_cycle
// CHECK: fir.copy
func.func @unreachable_cycle() -> !v {
  fir.unreachable
^dead:
  %p = fir.convert %p : (!fir.ref<!v>) -> !fir.ref<!v>
  %v = fir.load %p : !fir.ref<!v>
  return %v : !v
}

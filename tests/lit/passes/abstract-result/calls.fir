// Every kind of call, in every container, on a module and nested as Flang runs it.
// RUN: firfuzz-opt %s --firfuzz-abstract-result -o %t
// RUN: FileCheck %s --implicit-check-not=fir.save_result < %t
// RUN: firfuzz-opt %s '--pass-pipeline=builtin.module(fir.global(firfuzz-abstract-result),func.func(firfuzz-abstract-result),gpu.module(func.func(firfuzz-abstract-result),gpu.func(firfuzz-abstract-result)),omp.private(firfuzz-abstract-result))' | diff - %t
// RUN: firfuzz-opt %s --firfuzz-abstract-result --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC

!t = !fir.type<t{a:i32}>
!object = !fir.class<!t>

func.func private @g(i8) -> !t

// CHECK-LABEL: @direct
// CHECK: fir.call @g(%0, %arg0) proc_attrs<pure> fastmath<contract> {kept} : (!fir.ref<!fir.type<t{a:i32}>>, i8 {llvm.signext}) -> ()
// LOC: fir.call @g({{.*}} loc("call.f90":3:7)
func.func @direct(%x: i8) {
  %b = fir.alloca !t
  %v = fir.call @g(%x) proc_attrs<pure> fastmath<contract> {kept} : (i8 {llvm.signext}) -> !t loc("call.f90":3:7)
  fir.save_result %v to %b : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: @indirect(%arg0: (i8) -> !fir.type<t{a:i32}>,
// CHECK: %[[F:.*]] = fir.convert %arg0 : {{.*}} -> ((!fir.ref<!fir.type<t{a:i32}>>, i8) -> ())
// CHECK: fir.call %[[F]](%0, %arg1) : (!fir.ref<!fir.type<t{a:i32}>>, i8 {llvm.zeroext}) -> ()
func.func @indirect(%f: (i8) -> !t, %x: i8) {
  %b = fir.alloca !t
  %v = fir.call %f(%x) : (i8 {llvm.zeroext}) -> !t
  fir.save_result %v to %b : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: @dispatch
// CHECK: fir.dispatch "pass"(%arg0 : {{.*}}) (%0, %arg1, %arg0 : {{.*}}) {pass_arg_pos = 2 : i32}
// CHECK: fir.dispatch "nopass"(%arg0 : {{.*}}) (%0 : !fir.ref<!fir.type<t{a:i32}>>){{$}}
func.func @dispatch(%o: !object, %x: i8) {
  %b = fir.alloca !t
  %v = fir.dispatch "pass"(%o : !object) (%x, %o : i8, !object) -> !t {pass_arg_pos = 1 : i32}
  fir.save_result %v to %b : !t, !fir.ref<!t>
  %w = fir.dispatch "nopass"(%o : !object) -> !t
  fir.save_result %w to %b : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: @func_dialect
// CHECK: call @g(%0, %arg0)
// CHECK: constant @g : (!fir.ref<!fir.type<t{a:i32}>>, i8) -> ()
// CHECK: call_indirect %{{.*}}(%0, %arg0)
func.func @func_dialect(%x: i8) {
  %b = fir.alloca !t
  %v = func.call @g(%x) : (i8) -> !t
  fir.save_result %v to %b : !t, !fir.ref<!t>
  %f = func.constant @g : (i8) -> !t
  %w = func.call_indirect %f(%x) : (i8) -> !t
  fir.save_result %w to %b : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: fir.global @pointer : (i8) -> !fir.type<t{a:i32}>
// CHECK: %[[F:.*]] = fir.address_of(@g) : (!fir.ref<!fir.type<t{a:i32}>>, i8) -> ()
// CHECK: %[[OLD:.*]] = fir.convert %[[F]]
// CHECK: fir.has_value %[[OLD]]
fir.global @pointer : (i8) -> !t {
  %f = fir.address_of(@g) : (i8) -> !t
  fir.has_value %f : (i8) -> !t
}

// CHECK-LABEL: omp.private
// CHECK: fir.call @g(
omp.private {type = private} @copy : !t init {
^bb0(%mold: !fir.ref<!t>, %own: !fir.ref<!t>):
  %x = arith.constant 1 : i8
  %v = fir.call @g(%x) : (i8) -> !t
  fir.save_result %v to %own : !t, !fir.ref<!t>
  omp.yield(%own : !fir.ref<!t>)
}

// Threads must not share a temporary.
// CHECK-LABEL: @parallel
// CHECK-NEXT: omp.parallel
// CHECK-NEXT: %[[OWN:.*]] = fir.alloca
// CHECK-NEXT: fir.call @g(%[[OWN]],
func.func @parallel(%x: i8) {
  omp.parallel {
    %v = fir.call @g(%x) : (i8) -> !t
    omp.terminator
  }
  return
}

// CHECK-LABEL: gpu.module
// CHECK: gpu.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
// CHECK-NEXT: fir.call @h(%arg0)
// CHECK-NEXT: gpu.return{{$}}
gpu.module @device {
  func.func private @h() -> !t
  gpu.func @f() -> !t {
    %v = fir.call @h() : () -> !t
    gpu.return %v : !t
  }
}

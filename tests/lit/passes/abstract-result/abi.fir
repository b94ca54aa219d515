// Each row of the ABI, in both modes. Upstream must agree on the signatures.
// RUN: firfuzz-opt %s --firfuzz-abstract-result -o %t
// RUN: FileCheck %s --check-prefixes=CHECK,REF --implicit-check-not=fir.save_result < %t
// RUN: firfuzz-opt %t --firfuzz-abstract-result | diff - %t
// RUN: firfuzz-opt %s --abstract-result | grep func.func > %t.upstream
// RUN: grep func.func %t | diff - %t.upstream

// RUN: firfuzz-opt %s --firfuzz-abstract-result=abstract-result-as-box -o %t
// RUN: FileCheck %s --check-prefixes=CHECK,BOX --implicit-check-not=fir.save_result < %t
// RUN: firfuzz-opt %t --firfuzz-abstract-result=abstract-result-as-box | diff - %t
// RUN: firfuzz-opt %s --abstract-result=abstract-result-as-box | grep func.func > %t.upstream
// RUN: grep func.func %t | diff - %t.upstream

!names = !fir.array<?x!fir.char<1,?>>
!pair = !fir.type<pair{a:i32,b:i32}>
!heap = !fir.box<!fir.heap<f32>>
!cptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!cfunptr = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>

// REF: @array(%[[OUT:.*]]: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %{{.*}}: index {fir.bindc_name = "n"}) {
// BOX: @array(%[[BOX:.*]]: !fir.box<!fir.array<?x!fir.char<1,?>>>, %{{.*}}: index {fir.bindc_name = "n"}) {
// BOX: %[[OUT:.*]] = fir.box_addr %[[BOX]]
// CHECK-NOT: fir.alloca
// CHECK: %[[SHAPE:.*]] = fir.shape
// REF: fir.call @array(%[[OUT]], %arg1)
// BOX: %[[BUFFER:.*]] = fir.embox %[[OUT]](%[[SHAPE]]) typeparams %arg1
// BOX: fir.call @array(%[[BUFFER]], %arg1)
// CHECK-NEXT: return{{$}}
func.func @array(%n: index {fir.bindc_name = "n"}) -> !names {
  %r = fir.alloca !names(%n : index), %n
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  %v = fir.call @array(%n) : (index) -> !names
  fir.save_result %v to %r(%shape) typeparams %n : !names, !fir.ref<!names>, !fir.shape<1>, index
  %w = fir.load %r : !fir.ref<!names>
  return %w : !names
}

// REF: @record(!fir.ref<!fir.type<pair{a:i32,b:i32}>>, i8 {llvm.signext}){{$}}
// BOX: @record(!fir.box<!fir.type<pair{a:i32,b:i32}>>, i8 {llvm.signext}){{$}}
func.func private @record(i8 {llvm.signext}) -> (!pair {llvm.noundef})

// CHECK: @descriptor(!fir.ref<!fir.box<!fir.heap<f32>>>){{$}}
func.func private @descriptor() -> !heap
// CHECK: @polymorphic(!fir.ref<!fir.class<!fir.heap<none>>>){{$}}
func.func private @polymorphic() -> !fir.class<!fir.heap<none>>

// CHECK: @c_ptr() -> !fir.ref<none>
// CHECK: %[[BUFFER:.*]] = fir.alloca
// CHECK: %[[POINTER:.*]] = fir.call @c_ptr() : () -> !fir.ref<none>
// CHECK: %[[ADDRESS:.*]] = fir.convert %[[POINTER]]
// CHECK: %[[FIELD:.*]] = fir.coordinate_of %[[BUFFER]],
// CHECK: fir.store %[[ADDRESS]] to %[[FIELD]]
// CHECK: return %{{.*}} : !fir.ref<none>
func.func @c_ptr() -> !cptr {
  %r = fir.alloca !cptr
  %v = fir.call @c_ptr() : () -> !cptr
  fir.save_result %v to %r : !cptr, !fir.ref<!cptr>
  %w = fir.load %r : !fir.ref<!cptr>
  return %w : !cptr
}
// CHECK: @c_funptr() -> !fir.ref<none>
func.func private @c_funptr() -> !cfunptr attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}

// CHECK: @struct() -> !fir.type<pair{a:i32,b:i32}>
// CHECK: %[[ADDRESS:.*]] = fir.address_of(@struct) : () -> !fir.type<pair
// CHECK: %[[VALUE:.*]] = fir.call %[[ADDRESS]]() proc_attrs<bind_c>
// CHECK: fir.store %[[VALUE]]
func.func @struct() -> !pair attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
  %r = fir.alloca !pair
  %f = fir.address_of(@struct) : () -> !pair
  %v = fir.call %f() proc_attrs<bind_c> : () -> !pair
  fir.save_result %v to %r : !pair, !fir.ref<!pair>
  %w = fir.load %r : !fir.ref<!pair>
  return %w : !pair
}
// Only structs are exempt under BIND(C).
// CHECK: @c_array(!fir.{{ref|box}}<!fir.array<2xi32>>) attributes
func.func private @c_array() -> !fir.array<2xi32> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}

// CHECK: @scalar() -> complex<f32>
func.func private @scalar() -> complex<f32>
// CHECK: @several() -> (i32, !fir.type<pair{a:i32,b:i32}>)
func.func private @several() -> (i32, !pair)

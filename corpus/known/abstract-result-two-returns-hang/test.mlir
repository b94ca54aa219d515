// RUN: timeout 20 fir-opt %s --abstract-result | FileCheck %s

// Two returns may load the same result variable.

// CHECK: func.func @f(%{{.*}}: !fir.ref<!fir.type<t{a:i32}>>, %{{.*}}: i1) {
// CHECK-COUNT-2: return{{$}}

func.func @f(%arg0: i1) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  %1 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %1 : !fir.type<t{a:i32}>
^bb2:  // pred: ^bb0
  %2 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %2 : !fir.type<t{a:i32}>
}

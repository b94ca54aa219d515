// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func private @f() -> !fir.type<t{a:i32}>
  func.func @g(%arg0: i1, %arg1: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
    %0 = fir.alloca !fir.type<t{a:i32}>
    %1 = fir.alloca !fir.type<t{a:i32}>
    fir.store %arg1 to %1 : !fir.ref<!fir.type<t{a:i32}>>
    %2 = fir.call @f() : () -> !fir.type<t{a:i32}>
    fir.save_result %2 to %0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %3 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
    return %3 : !fir.type<t{a:i32}>
  ^bb2:  // pred: ^bb0
    %4 = fir.load %1 : !fir.ref<!fir.type<t{a:i32}>>
    return %4 : !fir.type<t{a:i32}>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
// WRONG-NEXT: func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1, %arg2: !fir.type<t{a:i32}>) {
// WRONG-NEXT: fir.store %arg2 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
// WRONG-NEXT: cf.cond_br %arg1, ^bb1, ^bb2
// WRONG-NEXT: ^bb1:  // pred: ^bb0
// WRONG-NEXT: %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: return
// WRONG-NEXT: ^bb2:  // pred: ^bb0
// WRONG-NEXT: %1 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }

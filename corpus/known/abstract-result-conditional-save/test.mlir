// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func private @f() -> !fir.type<t{a:i32}>
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i32, %arg2: i1) {
    %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
    fir.if %arg2 {
      fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
    }
    return
  }
}

// WRONG: module {
// WRONG-NEXT: func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
// WRONG-NEXT: func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i32, %arg2: i1) {
// WRONG-NEXT: fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
// WRONG-NEXT: fir.if %arg2 {
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }

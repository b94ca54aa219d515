// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}> {
    %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return %0 : !fir.type<t{a:i32}>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
// WRONG-NEXT: %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }

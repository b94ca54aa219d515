// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f() -> !fir.type<t{a:i32}> {
    %0 = fir.allocmem !fir.type<t{a:i32}>
    %1 = fir.load %0 : !fir.heap<!fir.type<t{a:i32}>>
    %2 = fir.convert %0 : (!fir.heap<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
    fir.freemem %2 : !fir.heap<!fir.type<t{a:i32}>>
    return %1 : !fir.type<t{a:i32}>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
// WRONG-NEXT: %0 = fir.allocmem !fir.type<t{a:i32}>
// WRONG-NEXT: %1 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: %2 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
// WRONG-NEXT: fir.freemem %2 : !fir.heap<!fir.type<t{a:i32}>>
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }

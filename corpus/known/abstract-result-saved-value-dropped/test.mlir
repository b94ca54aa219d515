// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    fir.save_result %arg0 to %arg1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }

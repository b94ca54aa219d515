// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func private @f() -> !fir.type<t{a:i32}>
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> i32 {
    %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
    %1 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<i32>
    %2 = fir.load %1 : !fir.ref<i32>
    fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
    return %2 : i32
  }
}

// WRONG: module {
// WRONG-NEXT: func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
// WRONG-NEXT: func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> i32 {
// WRONG-NEXT: fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
// WRONG-NEXT: %0 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<i32>
// WRONG-NEXT: %1 = fir.load %0 : !fir.ref<i32>
// WRONG-NEXT: return %1 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }

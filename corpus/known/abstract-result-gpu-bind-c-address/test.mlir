// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func private @f() -> i32
  gpu.module @i {
    func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
    func.func @h() {
      %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
      return
    }
  }
}

// WRONG: module {
// WRONG-NEXT: func.func private @f() -> i32
// WRONG-NEXT: gpu.module @i {
// WRONG-NEXT: func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
// WRONG-NEXT: func.func @h() {
// WRONG-NEXT: %0 = fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
// WRONG-NEXT: %1 = fir.convert %0 : ((!fir.ref<!fir.type<t{a:i32}>>) -> ()) -> (() -> !fir.type<t{a:i32}>)
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: }

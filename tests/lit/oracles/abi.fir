// Each edit of a right output breaks one rule of the `abi` oracle.
// RUN: firfuzz-opt --firfuzz-abstract-result %s -o %t
// DEFINE: %{validate} = firfuzz validate --oracles verify,abi %s -
// RUN: %{validate} < %t | FileCheck %s --check-prefix=RIGHT
// RUN: sed 's/pass_arg_pos = 1/pass_arg_pos = 2/' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=POSITION
// RUN: sed '/private @g/s/ {llvm.signext}//' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=LOST
// RUN: sed '/private @g/s/i8 {llvm.signext}/i16/' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=CALLEE
// RUN: sed '/private @g/s/>>,/>> {llvm.zeroext},/' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=GAINED
// RUN: sed '/fir.call @c/s/proc_attrs<bind_c>//' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=BINDC
// RUN: sed 's/@dispatches/@renamed/' %t | %exits 1 %{validate} | FileCheck %s --check-prefix=GONE
// RUN: sed 's/n:i32/n:i64/g' %t | %exits 2 %{validate} 2>&1 | FileCheck %s --check-prefix=RECORD

// The descriptor mode is recognised too.
// RUN: firfuzz-opt --firfuzz-abstract-result=abstract-result-as-box %s | %{validate} | FileCheck %s --check-prefix=RIGHT

// RIGHT: well-formed
// POSITION: abi-mismatch in @dispatches
// POSITION-NEXT: pass_arg_pos 2, expected 1
// LOST: lost-attribute in @g
// LOST-NEXT: func.func loses llvm.signext on argument 1
// CALLEE: abi-mismatch in @g
// CALLEE-NEXT: func.func has the wrong signature
// CALLEE: abi-mismatch in @calls
// CALLEE-NEXT: fir.call disagrees with its function
// GAINED: func.func gains llvm.zeroext on argument 0
// BINDC: fir.call is not rewritten
// GONE: abi-mismatch in @dispatches
// RECORD: cannot redefine record type members

!rec = !fir.type<rec{n:i32}>
!obj = !fir.class<!rec>
func.func private @g(i8 {llvm.signext}) -> !rec
func.func private @c() -> !rec attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func @calls(%x: i8, %out: !fir.ref<!rec>) {
  %v = fir.call @g(%x) : (i8 {llvm.signext}) -> !rec
  fir.save_result %v to %out : !rec, !fir.ref<!rec>
  %w = fir.call @c() proc_attrs<bind_c> : () -> !rec
  fir.save_result %w to %out : !rec, !fir.ref<!rec>
  return
}
func.func @dispatches(%a: !obj, %b: !obj, %out: !fir.ref<!rec>) {
  %v = fir.dispatch "m"(%a : !obj) (%a, %b : !obj, !obj) -> !rec {pass_arg_pos = 0 : i32}
  fir.save_result %v to %out : !rec, !fir.ref<!rec>
  return
}

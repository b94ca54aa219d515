// LLVM 22 lowers this copy too short. That is no fault of the rewrite.
// RUN: firfuzz check %s --oracles smt | FileCheck %s --check-prefix SMT
// SMT: upstream: proved
// RUN: %exits 3 firfuzz check %s | FileCheck %s --check-prefix ALL
// ALL: upstream: unknown
// ALL: native code and the interpreter disagree about @f
// RUN: %exits 3 firfuzz check %s --oracles native | FileCheck %s --check-prefix ALONE
// ALONE: @f: unknown: native code and the interpreter disagree
// RUN: %exits 1 firfuzz run %s --arg 1,2 --native | FileCheck %s --check-prefix ONCE
// ONCE: native code and the interpreter disagree: result.b: expected 2, got

// It is a finding once code generation is under test.
// RUN: %exits 1 firfuzz check %s --passes codegen | FileCheck %s --check-prefix CODEGEN
// CODEGEN: wrong-code
// CODEGEN: in native code at -O0, result.b: expected
// RUN: %exits 2 firfuzz check %s --passes codegen,cse 2>&1 | FileCheck %s --check-prefix LAST
// LAST: 'codegen' must be the last pass
// RUN: %exits 2 firfuzz check %s --passes codegen --subject fir-opt 2>&1 | FileCheck %s --check-prefix LINKED
// LINKED: 'codegen' is that of the linked LLVM

!record = !fir.type<record{a:f80,b:i32}>

func.func @f(%from: !fir.ref<!record>) -> !record {
  %result = fir.alloca !record
  fir.copy %from to %result no_overlap : !fir.ref<!record>, !fir.ref<!record>
  %value = fir.load %result : !fir.ref<!record>
  return %value : !record
}

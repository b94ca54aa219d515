// RUN: fir-opt %s --abstract-result | FileCheck %s
// RUN: tco %s --emit-final-mlir -o /dev/null --mlir-print-ir-before=cg-rewrite 2>&1 | FileCheck %s

// In a gpu.module, a function and its address in a global are both rewritten.
// The first command tests runOnModule, and the second tests Flang's pipeline.

// CHECK: func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
// CHECK: fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()

!t = !fir.type<t{a:i32}>
gpu.module @m {
  func.func private @f() -> !t
  fir.global @p : () -> !t {
    %0 = fir.address_of(@f) : () -> !t
    fir.has_value %0 : () -> !t
  }
}

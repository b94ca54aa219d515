// Under `codegen`, only machine code speaks for a function, and a crash of code
// generation is a finding. Under other passes it is not theirs.
// RUN: split-file %s %t && cd %t
// RUN: firfuzz check --passes codegen runs.fir | FileCheck %s --check-prefix RUNS
// RUNS: upstream: tested
// RUN: %exits 3 firfuzz check --passes codegen is-refused.mlir | FileCheck %s --check-prefix REFUSED
// REFUSED: @f: unknown: cannot run natively
// RUN: %exits 1 firfuzz check --passes codegen crashes.fir | FileCheck %s --check-prefix CRASH
// CRASH: crash after codegen [native]
// CRASH: at fir::ConvertFIRToLLVMPattern::getBlockForAllocaInsert
// RUN: firfuzz check --passes cse crashes.fir

//--- runs.fir
func.func @f(%x: i32) -> i32 {
  return %x : i32
}

//--- is-refused.mlir
func.func @f(%x: i32) -> i32 {
  %i = arith.constant 1 : index
  %t = tensor.splat %x : tensor<2xi32>
  %y = tensor.extract %t[%i] : tensor<2xi32>
  return %y : i32
}

//--- crashes.fir
gpu.module @device {
  gpu.func @f(%x: i8) {
    %p = fir.alloca i8
    fir.store %x to %p : !fir.ref<i8>
    gpu.return
  }
}

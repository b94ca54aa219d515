// RUN: fir-opt %s --fir-to-llvm-ir -o %t
// RUN: FileCheck %s < %t

// CHECK-LABEL: gpu.func @f(
// CHECK: llvm.alloca %{{.*}} x i32
gpu.module @m {
  gpu.func @f() {
    %0 = fir.alloca i32
    gpu.return
  }
}

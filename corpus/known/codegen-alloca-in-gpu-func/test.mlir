// RUN: fir-opt %s --fir-to-llvm-ir > /dev/null

gpu.module @m {
  gpu.func @f() {
    %0 = fir.alloca i32
    gpu.return
  }
}

module {
  gpu.module @g {
    gpu.func @f() {
      %0 = fir.alloca i8
      %1 = fir.zero_bits i8
      fir.store %1 to %0 : !fir.ref<i8>
      gpu.return
    }
  }
}

func.func private @f(!fir.array<1x!fir.ref<i32>>)

func.func private @f(!fir.void)

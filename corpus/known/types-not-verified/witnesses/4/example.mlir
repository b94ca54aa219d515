func.func private @f(!fir.boxproc<i32>)

// RUN: not fir-opt %s

func.func private @f(!fir.boxproc<i32>)

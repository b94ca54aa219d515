// RUN: not fir-opt %s

func.func private @f(!fir.ptr<!fir.boxchar<1>>)

// RUN: not fir-opt %s

func.func private @f(!fir.type<t{f0:i32}>)
func.func private @g(!fir.type<t<{f0:i32}>>)

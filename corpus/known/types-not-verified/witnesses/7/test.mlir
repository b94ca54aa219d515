// RUN: not fir-opt %s

func.func private @f(!fir.tdesc<!fir.field>)

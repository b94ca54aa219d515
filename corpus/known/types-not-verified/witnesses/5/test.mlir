// RUN: not fir-opt %s

func.func private @f(!fir.heap<!fir.shapeshift<1>>)

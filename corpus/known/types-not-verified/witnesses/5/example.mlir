func.func private @f(!fir.heap<!fir.shapeshift<1>>)

func.func private @f(!fir.unsigned<4>)

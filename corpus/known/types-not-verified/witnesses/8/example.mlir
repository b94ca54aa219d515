func.func private @f(!fir.vector<16:none>)

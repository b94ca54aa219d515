func.func private @f(!fir.type<t<>>)

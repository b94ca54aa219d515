func.func private @f(!fir.tdesc<!fir.field>)

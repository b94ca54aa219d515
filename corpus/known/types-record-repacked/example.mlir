func.func private @f(!fir.type<t{a:i8,b:i32}>)
func.func private @g(!fir.type<t<{a:i8,b:i32}>>)

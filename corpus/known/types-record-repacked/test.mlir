// RUN: fir-opt %s --verify-diagnostics

// A record cannot be redefined with different packing.

func.func private @f(!fir.type<t{a:i8,b:i32}>)
// expected-error @below {{cannot redefine}}
func.func private @g(!fir.type<t<{a:i8,b:i32}>>)

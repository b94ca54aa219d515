"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<!fir.type<t{a:i32}>>) -> (), sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "g"}> ({
    "fir.call"(%0) <{callee = @f, fastmath = #arith.fastmath<none>}> : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    %0 = "fir.alloca"() <{in_type = !fir.type<t{a:i32}>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<!fir.type<t{a:i32}>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<!fir.type<t{a:i32}>>) -> (), sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (!fir.ref<!fir.type<t{a:i32}>>) -> (), sym_name = "g"}> ({
  ^bb0(%arg0: !fir.ref<!fir.type<t{a:i32}>>):
    %0 = "func.call"() <{callee = @f}> : () -> !fir.type<t{a:i32}>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<!fir.type<t{a:i32}>>) -> (), sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "g"}> ({
    %0 = "func.constant"() <{value = @f}> : () -> (() -> !fir.type<t{a:i32}>)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

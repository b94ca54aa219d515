"builtin.module"() ({
  "func.func"() <{function_type = (f80) -> f80, sym_name = "f"}> ({
  ^bb0(%arg0: f80):
    %0 = "arith.extf"(%arg0) <{fastmath = #arith.fastmath<contract>}> : (f80) -> f32
    %1 = "math.sqrt"(%0) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %2 = "arith.truncf"(%1) <{fastmath = #arith.fastmath<contract>}> : (f32) -> f80
    "func.return"(%2) : (f80) -> ()
  }) : () -> ()
}) : () -> ()

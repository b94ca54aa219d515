"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "use", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i1, i1, i1) -> i1, sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i1, %arg2: i1):
    "scf.while"(%arg1) ({
    ^bb0(%arg3: i1):
      "scf.condition"(%arg0) : (i1) -> ()
    }, {
      "func.call"(%arg3) <{callee = @use}> : (i1) -> ()
      "scf.yield"(%arg2) : (i1) -> ()
    }) : (i1) -> ()
    "func.return"(%arg2) : (i1) -> ()
  }) : () -> ()
}) : () -> ()

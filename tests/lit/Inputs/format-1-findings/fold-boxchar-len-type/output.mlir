"builtin.module"() ({
  "func.func"() <{function_type = (i32, !fir.ref<!fir.char<1>>) -> i64, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: !fir.ref<!fir.char<1>>):
    "func.return"(%arg0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

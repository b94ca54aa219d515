"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f2"}> ({
  ^bb0(%arg0: i64):
    "cf.switch"(%arg0)[^bb1, ^bb2, ^bb2] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<[-9223372036854775808, 0]> : vector<2xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i64) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

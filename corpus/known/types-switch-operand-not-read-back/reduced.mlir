"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i64) -> (), sym_name = "f3"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i64):
    %0:2 = "func.call"() <{callee = @f4}> : () -> (i32, i32)
    "cf.switch"(%arg2, %0#0, %arg1, %0#0, %arg0)[^bb1, ^bb1, ^bb1, ^bb1] <{case_operand_segments = array<i32: 1, 1, 1>, case_values = dense<[-9223372036854775808, 1, 9223372036854775807]> : vector<3xi64>, operandSegmentSizes = array<i32: 1, 1, 3>}> : (i64, i32, i32, i32, i32) -> ()
  ^bb1(%1: i32):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (i32, i32), sym_name = "f4", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()

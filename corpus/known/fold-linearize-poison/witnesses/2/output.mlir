"builtin.module"() ({
  "func.func"() <{function_type = (index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0:3 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64: 2, -9223372036854775808>}> : (index) -> (index, index, index)
    "func.return"(%0#1) : (index) -> ()
  }) : () -> ()
}) : () -> ()

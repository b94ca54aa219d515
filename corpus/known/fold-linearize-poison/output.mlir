"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    %0 = "affine.linearize_index"(%arg2, %arg0, %arg1) <{disjoint, operandSegmentSizes = array<i32: 3, 0>, static_basis = array<i64: 3, -9223372036854775808>}> : (index, index, index) -> index
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()

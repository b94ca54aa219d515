"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index):
    %0:2 = "affine.delinearize_index"(%arg3, %arg4) <{static_basis = array<i64: 0, -9223372036854775808>}> : (index, index) -> (index, index)
    %1 = "affine.linearize_index"(%arg1, %0#0, %arg5, %arg2, %arg0, %arg4) <{disjoint, operandSegmentSizes = array<i32: 4, 2>, static_basis = array<i64: 8, 0, -9223372036854775808, -9223372036854775808>}> : (index, index, index, index, index, index) -> index
    "func.return"(%1) : (index) -> ()
  }) : () -> ()
}) : () -> ()

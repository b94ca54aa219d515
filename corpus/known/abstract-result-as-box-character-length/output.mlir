"builtin.module"() ({
  "func.func"() <{function_type = (!fir.box<!fir.array<3x!fir.char<1>>>) -> (), sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32, !fir.ref<!fir.array<3x!fir.char<1>>>) -> (), sym_name = "g"}> ({
  ^bb0(%arg0: i32, %arg1: !fir.ref<!fir.array<3x!fir.char<1>>>):
    %0 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %1 = "fir.shape"(%0) : (i32) -> !fir.shape<1>
    %2 = "fir.embox"(%arg1, %1, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>}> : (!fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>, i32) -> !fir.box<!fir.array<3x!fir.char<1>>>
    "fir.call"(%2) <{callee = @f, fastmath = #arith.fastmath<none>}> : (!fir.box<!fir.array<3x!fir.char<1>>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

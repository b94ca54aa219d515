"builtin.module"() ({
  "func.func"() <{function_type = (!fir.ref<!fir.type<t{a:i32}>>, !fir.ref<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<i32>, %arg2: i32):
    %0 = "fir.alloca"() <{in_type = !fir.type<t{a:i32}>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<!fir.type<t{a:i32}>>
    %1 = "arith.constant"() <{value = false}> : () -> i1
    "cf.cond_br"(%1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    %2 = "func.call"(%arg1, %arg2) <{callee = @f}> : (!fir.ref<i32>, i32) -> !fir.type<t{a:i32}>
    %3 = "fir.zero_bits"() : () -> !fir.type<t{a:i32}>
    "fir.store"(%3, %arg0) : (!fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>) -> ()
    "func.return"() : () -> ()
  ^bb2:  // pred: ^bb0
    %4 = "fir.zero_bits"() : () -> !fir.type<t{a:i32}>
    "fir.store"(%4, %arg0) : (!fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (i1, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: index):
    "scf.if"(%arg0) ({
      %0 = "arith.subi"(%arg1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %1 = "arith.addi"(%0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %2 = "arith.divsi"(%1, %arg1) : (index, index) -> index
      "cf.br"(%arg1, %2)[^bb1] : (index, index) -> ()
    ^bb1(%3: index, %4: index):  // 2 preds: ^bb0, ^bb2
      %5 = "arith.constant"() <{value = 0 : index}> : () -> index
      %6 = "arith.cmpi"(%4, %5) <{predicate = 4 : i64}> : (index, index) -> i1
      "cf.cond_br"(%6)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb2:  // pred: ^bb1
      %7 = "arith.addi"(%3, %arg1) <{overflowFlags = #arith.overflow<nsw>}> : (index, index) -> index
      %8 = "arith.constant"() <{value = 1 : index}> : () -> index
      %9 = "arith.subi"(%4, %8) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "cf.br"(%7, %9)[^bb1] : (index, index) -> ()
    ^bb3:  // pred: ^bb1
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

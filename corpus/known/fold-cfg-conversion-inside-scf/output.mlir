"builtin.module"() ({
  "func.func"() <{function_type = (i1, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: index, %arg2: index, %arg3: index):
    "scf.if"(%arg0) ({
      "cf.br"(%arg2, %arg0)[^bb1] : (index, i1) -> ()
    ^bb1(%0: index, %1: i1):  // 2 preds: ^bb0, ^bb2
      %2 = "arith.constant"() <{value = 0 : index}> : () -> index
      %3 = "arith.cmpi"(%2, %arg3) <{predicate = 2 : i64}> : (index, index) -> i1
      %4 = "arith.cmpi"(%0, %arg1) <{predicate = 3 : i64}> : (index, index) -> i1
      %5 = "arith.cmpi"(%arg3, %2) <{predicate = 2 : i64}> : (index, index) -> i1
      %6 = "arith.cmpi"(%arg1, %0) <{predicate = 3 : i64}> : (index, index) -> i1
      %7 = "arith.andi"(%3, %4) : (i1, i1) -> i1
      %8 = "arith.andi"(%5, %6) : (i1, i1) -> i1
      %9 = "arith.ori"(%7, %8) : (i1, i1) -> i1
      %10 = "arith.andi"(%1, %9) : (i1, i1) -> i1
      "cf.cond_br"(%10)[^bb2, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb2:  // pred: ^bb1
      %11 = "arith.addi"(%0, %arg3) <{overflowFlags = #arith.overflow<nsw>}> : (index, index) -> index
      "cf.br"(%11, %1)[^bb1] : (index, i1) -> ()
    ^bb3:  // pred: ^bb1
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

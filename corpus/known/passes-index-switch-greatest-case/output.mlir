"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %1 = "arith.index_castui"(%arg0) : (i64) -> index
    "scf.index_switch"(%1) <{cases = array<i64: 7, 9223372036854775807>}> ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

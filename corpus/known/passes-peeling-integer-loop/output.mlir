#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i8, i8, i8, i8, i8) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8):
    %0 = "affine.apply"(%arg2, %arg1, %arg0) <{map = #map}> : (i8, i8, i8) -> index
    %1 = "arith.index_cast"(%0) : (index) -> i8
    %2 = "scf.for"(%arg2, %1, %arg0, %arg3) ({
    ^bb0(%arg7: i8, %arg8: i8):
      "scf.yield"(%arg4) : (i8) -> ()
    }) : (i8, i8, i8, i8) -> i8
    %3 = "scf.for"(%1, %arg1, %arg0, %2) ({
    ^bb0(%arg5: i8, %arg6: i8):
      "scf.yield"(%arg4) : (i8) -> ()
    }) : (i8, i8, i8, i8) -> i8
    "func.return"(%3) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

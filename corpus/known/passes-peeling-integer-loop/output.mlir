#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "use", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i32):
    %0 = "affine.apply"(%arg0, %arg1, %arg2) <{map = #map}> : (i32, i32, i32) -> index
    %1 = "arith.index_cast"(%0) : (index) -> i32
    "scf.for"(%arg0, %1, %arg2) ({
    ^bb0(%arg4: i32):
      "func.call"(%arg4) <{callee = @use}> : (i32) -> ()
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "scf.for"(%1, %arg1, %arg2) ({
    ^bb0(%arg3: i32):
      "func.call"(%arg3) <{callee = @use}> : (i32) -> ()
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

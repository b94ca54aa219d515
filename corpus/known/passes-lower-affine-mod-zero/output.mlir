#map = affine_map<(d0) -> (d0 mod 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<7xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<7xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%0, %1, %2) ({
    ^bb0(%arg1: index):
      %3 = "affine.load"(%arg0, %arg1) <{map = #map}> : (memref<7xi8>, index) -> i8
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

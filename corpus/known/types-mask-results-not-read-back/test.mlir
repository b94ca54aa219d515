// RUN: mlir-opt %s | mlir-opt

"builtin.module"() ({
  "func.func"() <{function_type = (i8, i8, vector<1xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: vector<1xi1>):
    %0:2 = "vector.mask"(%arg2) ({
      "vector.yield"(%arg0, %arg1) : (i8, i8) -> ()
    }) : (vector<1xi1>) -> (i8, i8)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

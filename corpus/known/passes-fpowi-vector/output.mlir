"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xi8>, vector<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xi8>, %arg1: vector<1xf32>):
    %0 = "llvm.intr.powi"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (vector<1xf32>, vector<1xi8>) -> vector<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

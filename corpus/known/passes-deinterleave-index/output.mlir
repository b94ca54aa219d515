"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xindex>) -> vector<1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<2xindex>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<2xindex>) -> vector<2xi64>
    %1 = "llvm.mlir.poison"() : () -> vector<2xindex>
    %2 = "llvm.shufflevector"(%0, %1) <{mask = array<i32: 0>}> : (vector<2xi64>, vector<2xindex>) -> vector<1xi64>
    %3 = "llvm.shufflevector"(%0, %1) <{mask = array<i32: 1>}> : (vector<2xi64>, vector<2xindex>) -> vector<1xi64>
    %4 = "builtin.unrealized_conversion_cast"(%3) : (vector<1xi64>) -> vector<1xindex>
    "func.return"(%4) : (vector<1xindex>) -> ()
  }) : () -> ()
}) : () -> ()

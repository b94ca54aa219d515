"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x2xindex>) -> vector<1x1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x2xindex>):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (vector<1x2xindex>) -> !llvm.array<1 x vector<2xi64>>
    %1 = "arith.constant"() <{value = dense<0> : vector<1x1xindex>}> : () -> vector<1x1xindex>
    %2 = "builtin.unrealized_conversion_cast"(%1) : (vector<1x1xindex>) -> !llvm.array<1 x vector<1xi64>>
    %3 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<2xi64>>) -> vector<2xi64>
    %4 = "llvm.mlir.poison"() : () -> vector<2xindex>
    %5 = "llvm.shufflevector"(%3, %4) <{mask = array<i32: 0>}> : (vector<2xi64>, vector<2xindex>) -> vector<1xi64>
    %6 = "llvm.shufflevector"(%3, %4) <{mask = array<i32: 1>}> : (vector<2xi64>, vector<2xindex>) -> vector<1xi64>
    %7 = "llvm.insertvalue"(%2, %6) <{position = array<i64: 0>}> : (!llvm.array<1 x vector<1xi64>>, vector<1xi64>) -> !llvm.array<1 x vector<1xi64>>
    %8 = "builtin.unrealized_conversion_cast"(%7) : (!llvm.array<1 x vector<1xi64>>) -> vector<1x1xindex>
    "func.return"(%8) : (vector<1x1xindex>) -> ()
  }) : () -> ()
}) : () -> ()

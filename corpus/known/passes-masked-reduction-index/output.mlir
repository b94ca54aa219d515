"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xindex>, vector<1xi1>, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: index):
    %0 = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "llvm.intr.vp.reduce.xor"(%arg2, %arg0, %arg1, %0) : (index, vector<1xindex>, vector<1xi1>, i32) -> i64
    %2 = "builtin.unrealized_conversion_cast"(%1) : (i64) -> index
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()

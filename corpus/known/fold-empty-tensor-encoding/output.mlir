"builtin.module"() ({
  "func.func"() <{function_type = (index) -> tensor<3xi16, 7 : i32>, sym_name = "fresh"}> ({
  ^bb0(%arg0: index):
    %0 = "tensor.empty"() : () -> tensor<3xi16>
    "func.return"(%0) : (tensor<3xi16>) -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x5x1xi16>) -> tensor<1x2xi16>, sym_name = "row"}> ({
  ^bb0(%arg0: tensor<1x5x1xi16>):
    %0 = "tensor.extract_slice"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 2>, static_strides = array<i64: 1, 1, 1>}> : (tensor<1x5x1xi16>) -> tensor<1x2xi16>
    "func.return"(%0) : (tensor<1x2xi16>) -> ()
  }) : () -> ()
}) : () -> ()

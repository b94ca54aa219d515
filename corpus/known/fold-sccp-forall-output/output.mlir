"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi8>):
    %0 = "arith.constant"() <{value = dense<0> : tensor<4xi8>}> : () -> tensor<4xi8>
    %1 = "scf.forall"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg1: index, %arg2: tensor<4xi8>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg0, %0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi8>, tensor<4xi8>, index) -> ()
      }) : () -> ()
    }) : (tensor<4xi8>) -> tensor<4xi8>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

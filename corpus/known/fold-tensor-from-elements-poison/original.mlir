"builtin.module"() ({
  "func.func"() <{function_type = () -> index, sym_name = "f0"}> ({
    %0 = "arith.constant"() <{value = 16385 : index}> : () -> index
    %1 = "arith.constant"() <{value = -1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5:2 = "memref.alloca_scope"() ({
      %26 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x6xi8>
      %27 = "memref.cast"(%26) : (memref<4x6xi8>) -> memref<4x?xi8>
      %28 = "arith.constant"() <{value = 1 : index}> : () -> index
      %29 = "arith.constant"() <{value = 2 : index}> : () -> index
      %30 = "memref.subview"(%27, %29, %28) <{operandSegmentSizes = array<i32: 1, 0, 1, 1>, static_offsets = array<i64: 0, 3>, static_sizes = array<i64: 4, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 2>}> : (memref<4x?xi8>, index, index) -> memref<4x?xi8, strided<[?, 2], offset: 3>>
      %31:6 = "memref.extract_strided_metadata"(%30) : (memref<4x?xi8, strided<[?, 2], offset: 3>>) -> (memref<i8>, index, index, index, index, index)
      %32 = "arith.constant"() <{value = -1303411756266354381 : index}> : () -> index
      "memref.alloca_scope.return"(%31#1, %32) : (index, index) -> ()
    }) : () -> (index, index)
    %6 = "tensor.from_elements"(%0, %1, %2, %5#1) : (index, index, index, index) -> tensor<4xindex>
    %7 = "arith.constant"() <{value = 8796093022208 : index}> : () -> index
    %8 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %9 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
    %10 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
    %11 = "tensor.from_elements"(%8, %8, %9, %10) : (index, index, index, index) -> tensor<4xindex>
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    %13 = "scf.forall"(%12, %11) <{operandSegmentSizes = array<i32: 0, 0, 1, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: -9223372036854775808>, staticUpperBound = array<i64: 3>}> ({
    ^bb0(%arg3: index, %arg4: tensor<4xindex>):
      %24 = "arith.constant"() <{value = -1 : index}> : () -> index
      %25 = "tensor.from_elements"(%24) : (index) -> tensor<1xindex>
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index, tensor<4xindex>) -> tensor<4xindex>
    %14 = "arith.constant"() <{value = 9223372036854775807 : index}> : () -> index
    %15 = "arith.constant"() <{value = 3 : index}> : () -> index
    %16 = "arith.andi"(%14, %15) : (index, index) -> index
    %17 = "tensor.extract"(%13, %16) : (tensor<4xindex>, index) -> index
    %18 = "tensor.from_elements"(%7, %7, %17, %17) : (index, index, index, index) -> tensor<4xindex>
    %19:2 = "scf.forall"(%6, %18) <{operandSegmentSizes = array<i32: 0, 0, 0, 2>, staticLowerBound = array<i64: 2>, staticStep = array<i64: 2>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg0: index, %arg1: tensor<4xindex>, %arg2: tensor<4xindex>):
      %22 = "ub.poison"() <{value = #ub.poison}> : () -> index
      %23 = "tensor.from_elements"(%22) : (index) -> tensor<1xindex>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%23, %arg1, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xindex>, tensor<4xindex>, index) -> ()
        "tensor.parallel_insert_slice"(%23, %arg2, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xindex>, tensor<4xindex>, index) -> ()
      }) : () -> ()
    }) : (tensor<4xindex>, tensor<4xindex>) -> (tensor<4xindex>, tensor<4xindex>)
    %20 = "arith.constant"() <{value = 3 : index}> : () -> index
    %21 = "tensor.extract"(%19#1, %20) : (tensor<4xindex>, index) -> index
    "func.return"(%21) : (index) -> ()
  }) : () -> ()
}) : () -> ()

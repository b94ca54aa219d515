"builtin.module"() ({
  "func.func"() <{function_type = () -> memref<1x4xi8, strided<[4, 1], offset: 1>>, sym_name = "f"}> ({
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8, strided<[1], offset: 1>>
    %1 = "memref.reinterpret_cast"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1, 4>, static_strides = array<i64: 4, 1>}> : (memref<4xi8, strided<[1], offset: 1>>) -> memref<1x4xi8, strided<[4, 1], offset: 1>>
    "func.return"(%1) : (memref<1x4xi8, strided<[4, 1], offset: 1>>) -> ()
  }) : () -> ()
}) : () -> ()

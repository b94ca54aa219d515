"builtin.module"() ({
  "func.func"() <{function_type = (index) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<8xi8, strided<[1], offset: 1>>
    %1 = "memref.reinterpret_cast"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1, 4>, static_strides = array<i64: 8, 2>}> : (memref<8xi8, strided<[1], offset: 1>>) -> memref<1x4xi8, strided<[8, 2], offset: 1>>
    %2 = "memref.subview"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 4>, static_strides = array<i64: 1, 1>}> : (memref<1x4xi8, strided<[8, 2], offset: 1>>) -> memref<4xi8, strided<[2], offset: 1>>
    %3 = "memref.load"(%2, %arg0) : (memref<4xi8, strided<[2], offset: 1>>, index) -> i8
    "func.return"(%3) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

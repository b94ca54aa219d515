"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xi8>):
    %0 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>>
    "func.return"(%0) : (memref<1xi8, strided<[1], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()

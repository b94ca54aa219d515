"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi32>) -> i32, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi32>):
    %0 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}> : (memref<2x2x2xi32>) -> memref<5xi32, strided<[1], offset: 2>>
    %1 = "memref.cast"(%0) : (memref<5xi32, strided<[1], offset: 2>>) -> memref<?xi32, strided<[?], offset: ?>>
    %2 = "memref.subview"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 5>, static_strides = array<i64: 1>}> : (memref<?xi32, strided<[?], offset: ?>>) -> memref<5xi32, strided<[?], offset: ?>>
    %3 = "arith.constant"() <{value = 2 : index}> : () -> index
    %4 = "memref.load"(%2, %3) <{nontemporal = false}> : (memref<5xi32, strided<[?], offset: ?>>, index) -> i32
    "func.return"(%4) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

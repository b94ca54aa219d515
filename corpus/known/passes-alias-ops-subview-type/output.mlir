#map = affine_map<()[s0] -> (0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<2xi8>) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<2xi8>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "memref.subview"(%arg1, %0) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (memref<2xi8>, index) -> memref<?xi8, strided<[?], offset: ?>>
    %2 = "affine.load"(%1, %arg0) <{map = #map}> : (memref<?xi8, strided<[?], offset: ?>>, index) -> i8
    "func.return"(%2) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

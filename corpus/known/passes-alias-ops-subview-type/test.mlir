// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<()[s0] -> (0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<2xi8>) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<2xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "memref.subview"(%arg1, %1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (memref<2xi8>, index) -> memref<?xi8, strided<[1]>>
    %3 = "memref.subview"(%2, %0, %1, %1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: -9223372036854775808>}> : (memref<?xi8, strided<[1]>>, index, index, index) -> memref<?xi8, strided<[?], offset: ?>>
    %4 = "affine.load"(%3, %arg0) <{map = #map}> : (memref<?xi8, strided<[?], offset: ?>>, index) -> i8
    "func.return"(%4) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

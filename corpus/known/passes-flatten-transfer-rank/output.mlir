#map = affine_map<()[s0] -> (s0 * 4)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x3xi8>, index, i8) -> vector<1x2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x3xi8>, %arg1: index, %arg2: i8):
    %0 = "affine.apply"(%arg1) <{map = #map}> : (index) -> index
    %1 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 6>, static_strides = array<i64: 1>}> : (memref<2x3xi8>) -> memref<6xi8, strided<[1]>>
    %2 = "vector.transfer_read"(%1, %0, %arg2) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (memref<6xi8, strided<[1]>>, index, i8) -> vector<1x2xi8>
    "func.return"(%2) : (vector<1x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()

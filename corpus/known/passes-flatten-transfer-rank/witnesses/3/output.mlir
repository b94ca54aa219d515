#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x4xi8>, vector<1x1xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x4xi8>, %arg1: vector<1x1xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.transpose"(%arg0) <{permutation = #map}> : (memref<1x4xi8>) -> memref<4x1xi8, strided<[1, 4]>>
    %2 = "memref.reinterpret_cast"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<4x1xi8, strided<[1, 4]>>) -> memref<4xi8, strided<[1]>>
    "vector.transfer_write"(%arg1, %2, %0) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (vector<1x1xi8>, memref<4xi8, strided<[1]>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

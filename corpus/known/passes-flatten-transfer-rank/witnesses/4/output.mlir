#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi8>, vector<1x1xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x2xi8>, %arg1: vector<1x1xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<2x2xi8>) -> memref<4xi8, strided<[1]>>
    "vector.transfer_write"(%arg1, %1, %0) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<1x1xi8>, memref<4xi8, strided<[1]>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

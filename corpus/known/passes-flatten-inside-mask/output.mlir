#map = affine_map<()[s0] -> (s0 * 3)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi8>, index, vector<2xi8>, vector<2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: vector<2xi8>, %arg3: vector<2xi1>):
    "vector.mask"(%arg3) ({
      %0 = "affine.apply"(%arg1) <{map = #map}> : (index) -> index
      %1 = "memref.reinterpret_cast"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<2x2xi8>) -> memref<4xi8, strided<[1]>>
      "vector.transfer_write"(%arg2, %1, %0) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (vector<2xi8>, memref<4xi8, strided<[1]>>, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<2xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

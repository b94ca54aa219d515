#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>, index, vector<2xi8>, vector<2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xi8>, %arg1: index, %arg2: vector<2xi8>, %arg3: vector<2xi1>):
    %0 = "arith.constant"() <{value = false}> : () -> i1
    "vector.mask"(%arg3) ({
      %2 = "arith.constant"() <{value = false}> : () -> i1
      "vector.transfer_write"(%arg2, %arg0, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<2xi8>, memref<4xi8>, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<2xi1>) -> ()
    %1:4 = "memref.extract_strided_metadata"(%arg0) : (memref<4xi8>) -> (memref<i8>, index, index, index)
    "bufferization.dealloc"(%1#0, %0) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<i8>, i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

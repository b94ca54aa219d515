#map = affine_map<()[s0] -> (s0 + 1)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>, index, vector<2xi8>, vector<2xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xi8>, %arg1: index, %arg2: vector<2xi8>, %arg3: vector<2xi1>):
    "vector.mask"(%arg3) ({
      %0 = "affine.apply"(%arg1) <{map = #map}> : (index) -> index
      "vector.transfer_write"(%arg2, %arg0, %0) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (vector<2xi8>, memref<4xi8>, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<2xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

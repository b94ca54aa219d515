#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi8>, vector<4xi8>, vector<4xi1>, index) -> tensor<?xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi8>, %arg1: vector<4xi8>, %arg2: vector<4xi1>, %arg3: index):
    %0 = "vector.mask"(%arg2) ({
      %1 = "vector.transfer_write"(%arg1, %arg0, %arg3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<4xi8>, tensor<4xi8>, index) -> tensor<4xi8>
      %2 = "tensor.cast"(%1) : (tensor<4xi8>) -> tensor<?xi8>
      "vector.yield"(%2) : (tensor<?xi8>) -> ()
    }) : (vector<4xi1>) -> tensor<?xi8>
    "func.return"(%0) : (tensor<?xi8>) -> ()
  }) : () -> ()
}) : () -> ()

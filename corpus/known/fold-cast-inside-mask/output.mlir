#map = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<1x1xi1>, i8, vector<1x1xi8>, index, index, tensor<?x4xi8>, index) -> tensor<?x?xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: vector<1x1xi1>, %arg1: i8, %arg2: vector<1x1xi8>, %arg3: index, %arg4: index, %arg5: tensor<?x4xi8>, %arg6: index):
    %0 = "tensor.pad"(%arg5, %arg6) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2, 0>, static_low = array<i64: -9223372036854775808, 1>}> ({
    ^bb0(%arg7: index, %arg8: index):
      "tensor.yield"(%arg1) : (i8) -> ()
    }) : (tensor<?x4xi8>, index) -> tensor<?x5xi8>
    %1 = "vector.mask"(%arg0) ({
      %2 = "vector.transfer_write"(%arg2, %0, %arg4, %arg3) <{in_bounds = [false, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<1x1xi8>, tensor<?x5xi8>, index, index) -> tensor<?x5xi8>
      %3 = "tensor.cast"(%2) : (tensor<?x5xi8>) -> tensor<?x?xi8>
      "vector.yield"(%3) : (tensor<?x?xi8>) -> ()
    }) : (vector<1x1xi1>) -> tensor<?x?xi8>
    "func.return"(%1) : (tensor<?x?xi8>) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<() -> (0)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1xi8>, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1xi8>, %arg1: i8):
    %0 = "vector.broadcast"(%arg1) : (i8) -> vector<2xi8>
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg2: index):
      %1 = "affine.apply"() <{map = #map}> : () -> index
      "vector.transfer_write"(%0, %arg0, %1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map1}> : (vector<2xi8>, memref<1xi8>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

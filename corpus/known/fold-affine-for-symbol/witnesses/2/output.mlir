#map = affine_map<()[s0, s1, s2, s3] -> (s0 * 24 + s1 * 4 + s2 * 2 + s3)>
#map1 = affine_map<() -> (2)>
#map2 = affine_map<()[s0, s1] -> (3, s0 - s1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index, index, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index):
    %0 = "affine.for"(%arg1, %arg2, %arg0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 2, 1>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg7: index, %arg8: index):
      %1 = "affine.apply"(%arg7, %arg5, %arg3, %arg4) <{map = #map}> : (index, index, index, index) -> index
      "affine.yield"(%1) : (index) -> ()
    }) : (index, index, index) -> index
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<() -> (0)>
#map1 = affine_map<()[s0] -> (3, s0 - 4)>
#map2 = affine_map<() -> (-3)>
#map3 = affine_map<()[s0] -> (0, s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "affine.for"(%arg1, %arg0) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 1, 1>, step = 3 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg2: index, %arg3: index):
      %1:2 = "affine.for"(%arg3, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 1, 2>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg4: index, %arg5: index, %arg6: index):
        "affine.yield"(%arg6, %arg6) : (index, index) -> ()
      }) : (index, index, index) -> (index, index)
      "affine.yield"(%1#1) : (index) -> ()
    }) : (index, index) -> index
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0 - 4)>
#map1 = affine_map<(d0) -> (d0 - 2)>
#map2 = affine_map<() -> (-3)>
#map3 = affine_map<() -> (-1)>
"builtin.module"() ({
  "func.func"() <{function_type = (i8, i8, i8) -> i8, sym_name = "f"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "affine.for"(%arg0) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg3: index, %arg4: i8):
      %2 = "arith.floordivsi"(%arg3, %0) : (index, index) -> index
      %3:2 = "affine.for"(%2, %2, %arg2, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 2>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg5: index, %arg6: i8, %arg7: i8):
        "affine.yield"(%arg7, %arg7) : (i8, i8) -> ()
      }) : (index, index, i8, i8) -> (i8, i8)
      "affine.yield"(%3#1) : (i8) -> ()
    }) : (i8) -> i8
    "func.return"(%1) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0 * -3)>
#map1 = affine_map<(d0) -> (d0 * -3 - 4)>
#map2 = affine_map<(d0) -> (d0 * -3 - 1)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg0: index):
      %0 = "affine.for"(%arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 1>, step = 4 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg3: index, %arg4: index):
        %3 = "arith.constant"() <{value = 0 : index}> : () -> index
        %4 = "arith.constant"() <{value = 0 : index}> : () -> index
        %5 = "arith.constant"() <{value = 0 : index}> : () -> index
        %6 = "arith.constant"() <{value = 0 : index}> : () -> index
        "affine.yield"(%6) : (index) -> ()
      }) : (index, index, index) -> index
      %1 = "affine.for"(%arg0, %0, %0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 1, 1, 1>, step = 1 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg1: index, %arg2: index):
        %2 = "arith.constant"() <{value = 0 : index}> : () -> index
        "affine.yield"(%2) : (index) -> ()
      }) : (index, index, index) -> index
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

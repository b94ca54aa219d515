#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (8)>
#map2 = affine_map<(d0)[s0] -> (d0 * s0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg0: index):
      %0 = "affine.apply"(%arg0) <{map = #map}> : (index) -> index
      %1 = "affine.apply"() <{map = #map1}> : () -> index
      %2 = "affine.apply"(%0, %1) <{map = #map2}> : (index, index) -> index
      "affine.for"(%2) <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map6}> ({
      ^bb0(%arg1: index):
        %3 = "affine.apply"(%arg1, %1) <{map = #map3}> : (index, index) -> index
        %4 = "affine.apply"(%arg1, %1) <{map = #map4}> : (index, index) -> index
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

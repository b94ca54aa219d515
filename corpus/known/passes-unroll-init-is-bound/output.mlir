#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
#map3 = affine_map<(d0) -> (d0 + 4)>
#map4 = affine_map<(d0) -> (d0 + 6)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg0: index):
      %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %1 = "affine.apply"(%arg0) <{map = #map}> : (index) -> index
      %2 = "arith.addi"(%0, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %3 = "affine.apply"(%arg0) <{map = #map1}> : (index) -> index
      %4 = "arith.addi"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %5 = "affine.apply"(%arg0) <{map = #map2}> : (index) -> index
      %6 = "arith.addi"(%4, %5) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %7 = "affine.for"(%arg0, %6, %6) <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 1, 1, 1>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg1: index, %arg2: index):
        %8 = "arith.addi"(%arg2, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "affine.yield"(%8) : (index) -> ()
      }) : (index, index, index) -> index
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<()[s0, s1, s2] -> ((s1 - s0 + s2) floordiv s2)>
#map1 = affine_map<(d0)[s0, s1] -> ((d0 + s0) * s1)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<()[s0] -> (s0 + 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index, %arg3: index):
    %0 = "affine.apply"(%arg0, %arg1, %arg2) <{map = #map}> : (index, index, index) -> index
    %1 = "affine.for"(%0, %arg3) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 1, 1>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg4: index, %arg5: index):
      %2 = "arith.addi"(%arg5, %3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %3 = "affine.apply"(%arg4, %arg0, %arg2) <{map = #map1}> : (index, index, index) -> index
      "affine.yield"(%2) : (index) -> ()
    }) : (index, index) -> index
    "func.return"(%1) : (index) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<()[s0] -> (s0 mod 3)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (6)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<6xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<6xi8>):
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg1: index):
      %0 = "affine.apply"(%arg1) <{map = #map}> : (index) -> index
      %1 = "arith.index_cast"(%0) : (index) -> i8
      "affine.store"(%1, %arg0, %arg1) <{map = #map1}> : (i8, memref<6xi8>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

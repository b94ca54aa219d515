#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<()[s0] -> (s0, 4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xi8>, i8, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: index):
    "affine.for"(%arg2) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg3: index):
      "affine.store"(%arg1, %arg0, %arg2, %arg2) <{map = #map}> : (i8, memref<4x4xi8>, index, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

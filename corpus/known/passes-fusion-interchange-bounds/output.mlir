#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
#map2 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xi8>, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<8xi8>, %arg1: i8):
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg4: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"(%arg3) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 1, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg3: index):
        "affine.store"(%arg1, %arg0, %arg2) <{map = #map2}> : (i8, memref<8xi8>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

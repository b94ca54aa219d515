#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xi8>, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2xi8>, %arg1: i8):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg2: index):
      %1 = "arith.floordivsi"(%arg2, %0) : (index, index) -> index
      "affine.for"(%1) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map}> ({
      ^bb0(%arg3: index):
        "affine.store"(%arg1, %arg0, %arg3) <{map = #map}> : (i8, memref<2xi8>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i8):
    "scf.if"(%arg0) ({
      %1:2 = "affine.for"(%arg1, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 2>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg4: index, %arg5: i8, %arg6: i8):
        "affine.yield"(%arg5, %arg6) : (i8, i8) -> ()
      }) : (i8, i8) -> (i8, i8)
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "scf.if"(%arg0) ({
      %0:2 = "affine.for"(%arg1, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 2>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg2: index, %arg3: i8):
        "affine.yield"(%arg6, %arg6) : (i8, i8) -> ()
      }) : (i8, i8) -> (i8, i8)
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 + 5)>
#set = affine_set<()[s0] : (0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, index, index, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: index):
    %0:2 = "affine.if"(%arg4) <{condition = #set}> ({
      "affine.yield"(%arg3, %arg2) : (index, index) -> ()
    }, {
      "affine.yield"(%arg1, %arg1) : (index, index) -> ()
    }) : (index) -> (index, index)
    %1:2 = "affine.parallel"(%0#1, %0#1, %0#1, %0#1) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map, reductions = [13, 14], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map1}> ({
    ^bb0(%arg5: index):
      "affine.yield"(%arg0, %arg0) : (i32, i32) -> ()
    }) : (index, index, index, index) -> (i32, i32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

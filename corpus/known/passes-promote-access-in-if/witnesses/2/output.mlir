#map = affine_map<()[s0, s1, s2] -> ((s1 - s0 + s2) floordiv s2)>
#map1 = affine_map<(d0)[s0, s1] -> ((d0 + s0) * s1)>
#map2 = affine_map<(d0)[s0, s1, s2] -> (d0 * s2 - s0)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<() -> (0)>
#map5 = affine_map<()[s0] -> (s0 + 1)>
#set = affine_set<()[s0, s1] : (s1 - s0 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, !fir.ref<!fir.array<6xf32>>, index, index, index, index, index, i1, index, f32, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: !fir.ref<!fir.array<6xf32>>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: i1, %arg8: index, %arg9: f32, %arg10: index):
    %0 = "fir.shape"(%arg2) : (index) -> !fir.shape<1>
    %1 = "affine.apply"(%arg3, %arg0, %arg4) <{map = #map}> : (index, index, index) -> index
    "affine.for"(%1) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg11: index):
      %2 = "affine.apply"(%arg11, %arg3, %arg4) <{map = #map1}> : (index, index, index) -> index
      %3 = "arith.cmpi"(%arg10, %arg5) <{predicate = 0 : i64}> : (index, index) -> i1
      "affine.if"(%arg10, %arg5) <{condition = #set}> ({
        %4 = "arith.select"(%arg7, %arg6, %arg8) : (i1, index, index) -> index
        %5 = "fir.array_coor"(%arg1, %0, %4) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>}> : (!fir.ref<!fir.array<6xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
        %6 = "arith.constant"() <{value = 1 : index}> : () -> index
        %7 = "affine.apply"(%4, %6, %arg2, %6) <{map = #map2}> : (index, index, index, index) -> index
        %8 = "fir.convert"(%arg1) : (!fir.ref<!fir.array<6xf32>>) -> memref<?xf32>
        "affine.store"(%arg9, %8, %7) <{map = #map3}> : (f32, memref<?xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }, {
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

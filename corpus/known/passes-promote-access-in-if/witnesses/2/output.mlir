#map = affine_map<(d0)[s0, s1, s2] -> (d0 * s2 - s0)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<()[s0] -> (s0)>
#map3 = affine_map<()[s0] -> (s0 + 1)>
#set = affine_set<()[s0] : (-s0 + 1 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, !fir.ref<!fir.array<?xf32>>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: !fir.ref<!fir.array<?xf32>>, %arg2: f32):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "fir.shape"(%arg0) : (index) -> !fir.shape<1>
    "affine.for"(%0, %arg0) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 1, 1, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg3: index):
      %2 = "arith.cmpi"(%arg0, %0) <{predicate = 0 : i64}> : (index, index) -> i1
      "affine.if"(%arg0) <{condition = #set}> ({
        %3 = "arith.muli"(%arg3, %arg3) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        %4 = "fir.array_coor"(%arg1, %1, %3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>}> : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
        %5 = "arith.constant"() <{value = 1 : index}> : () -> index
        %6 = "affine.apply"(%3, %5, %arg0, %5) <{map = #map}> : (index, index, index, index) -> index
        %7 = "fir.convert"(%arg1) : (!fir.ref<!fir.array<?xf32>>) -> memref<?xf32>
        "affine.store"(%arg2, %7, %6) <{map = #map1}> : (f32, memref<?xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }, {
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : (index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0 mod 3, d0)>
#map1 = affine_map<(d0)[s0] -> ((d0 + s0 - 1) mod 6)>
#map2 = affine_map<(d0)[s0] -> ((-d0 + s0) mod 5)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<()[s0] -> (0)>
#map5 = affine_map<()[s0] -> (4)>
#map6 = affine_map<() -> (0)>
#map7 = affine_map<() -> (4)>
#map8 = affine_map<(d0) -> (d0 mod 3)>
#map9 = affine_map<() -> (2)>
#map10 = affine_map<(d0) -> (d0 * 2 + 4)>
#map11 = affine_map<() -> (-2)>
#map12 = affine_map<() -> (-1)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}], function_type = (i8, memref<5xi64>, memref<6xi64>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<5xi64>, %arg2: memref<6xi64>):
    %0 = "arith.index_cast"(%arg0) : (i8) -> index
    "affine.for"() <{lowerBoundMap = #map6, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map7}> ({
    ^bb0(%arg5: index):
      %4 = "affine.max"(%arg5) <{map = #map}> : (index) -> index
      %5 = "arith.index_cast"(%4) : (index) -> i64
      %6 = "affine.load"(%arg2, %arg5, %0) <{map = #map1}> : (memref<6xi64>, index, index) -> i64
      %7 = "arith.xori"(%5, %6) : (i64, i64) -> i64
      %8 = "affine.load"(%arg1, %arg5, %0) <{map = #map2}> : (memref<5xi64>, index, index) -> i64
      %9 = "arith.muli"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%9, %arg1, %arg5, %0) <{map = #map2}> : (i64, memref<5xi64>, index, index) -> ()
      "affine.parallel"(%0, %0) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map4, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map5}> ({
      ^bb0(%arg6: index):
        %10 = "affine.load"(%arg1, %arg6) <{map = #map3}> : (memref<5xi64>, index) -> i64
        %11 = "affine.load"(%arg1, %arg6) <{map = #map3}> : (memref<5xi64>, index) -> i64
        %12 = "arith.muli"(%10, %11) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%12, %arg1, %arg6) <{map = #map3}> : (i64, memref<5xi64>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map6, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map7}> ({
    ^bb0(%arg3: index):
      "affine.for"() <{lowerBoundMap = #map11, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map12}> ({
      ^bb0(%arg4: index):
        %1 = "affine.load"(%arg1, %arg4) <{map = #map8}> : (memref<5xi64>, index) -> i64
        %2 = "affine.load"(%arg2) <{map = #map9}> : (memref<6xi64>) -> i64
        %3 = "arith.addi"(%1, %2) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%3, %arg1, %arg4) <{map = #map10}> : (i64, memref<5xi64>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

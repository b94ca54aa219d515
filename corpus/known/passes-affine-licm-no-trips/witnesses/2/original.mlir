#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<()[s0] -> (0, 0)>
#map2 = affine_map<()[s0] -> (4, 4)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<()[s0] -> (s0, 4)>
#map5 = affine_map<(d0) -> (d0 floordiv 2 + 1, d0 + 1)>
#map6 = affine_map<(d0) -> (d0 mod 3, d0 mod 3 + 1)>
#map7 = affine_map<(d0)[s0] -> (d0 * 2 + 1, (d0 + s0) mod 4)>
#map8 = affine_map<(d0) -> (3, d0 - 1)>
#map9 = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}], function_type = (i8, memref<4x4xf32>, memref<5x5xf32>, memref<6x4xf32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<4x4xf32>, %arg2: memref<5x5xf32>, %arg3: memref<6x4xf32>):
    %0 = "arith.index_cast"(%arg0) : (i8) -> index
    "affine.for"(%0) <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg5: index):
      "affine.parallel"(%0, %0) <{lowerBoundsGroups = dense<1> : tensor<2xi32>, lowerBoundsMap = #map1, reductions = [], steps = [1, 1], upperBoundsGroups = dense<1> : tensor<2xi32>, upperBoundsMap = #map2}> ({
      ^bb0(%arg6: index, %arg7: index):
        %6 = "arith.index_cast"(%arg7) : (index) -> i32
        %7 = "arith.sitofp"(%6) : (i32) -> f32
        "affine.store"(%7, %arg1, %arg6, %arg7) <{map = #map}> : (f32, memref<4x4xf32>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "affine.for"() <{lowerBoundMap = #map9, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map9}> ({
    ^bb0(%arg4: index):
      %1 = "affine.load"(%arg1, %arg4) <{map = #map5}> : (memref<4x4xf32>, index) -> f32
      %2 = "affine.load"(%arg1, %arg4) <{map = #map6}> : (memref<4x4xf32>, index) -> f32
      %3 = "arith.mulf"(%1, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %4 = "affine.load"(%arg3, %arg4, %0) <{map = #map7}> : (memref<6x4xf32>, index, index) -> f32
      %5 = "arith.addf"(%3, %4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "affine.store"(%5, %arg3, %arg4) <{map = #map8}> : (f32, memref<6x4xf32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

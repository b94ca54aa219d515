#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0, s1] -> (0)>
#map2 = affine_map<()[s0, s1] -> (8)>
#map3 = affine_map<(d0) -> (8, d0 + 1)>
#map4 = affine_map<() -> (0)>
#map5 = affine_map<() -> (8)>
#map6 = affine_map<(d0) -> (d0 floordiv 3 + 1)>
#map7 = affine_map<() -> (2)>
#map8 = affine_map<()[s0] -> (6, s0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}, {}, {}, {}], function_type = (i8, index, memref<8xf32>, memref<8xf32>, f32, i1, f32) -> f32, sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: index, %arg2: memref<8xf32>, %arg3: memref<8xf32>, %arg4: f32, %arg5: i1, %arg6: f32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "arith.index_cast"(%arg0) : (i8) -> index
    %4 = "arith.andi"(%arg1, %2) : (index, index) -> index
    %5 = "arith.addi"(%4, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg10: index):
      "affine.parallel"(%3, %5, %3, %5) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map1, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map2}> ({
      ^bb0(%arg12: index):
        %22 = "arith.index_cast"(%5) : (index) -> i32
        %23 = "arith.sitofp"(%22) : (i32) -> f32
        %24 = "affine.load"(%arg3, %arg12) <{map = #map}> : (memref<8xf32>, index) -> f32
        %25 = "arith.addf"(%23, %24) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "affine.store"(%25, %arg3, %arg12) <{map = #map}> : (f32, memref<8xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index, index, index) -> ()
      "affine.for"(%arg10, %arg10) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 1, 0>, step = 3 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg11: index):
        %18 = "arith.select"(%arg5, %arg4, %arg4) : (i1, f32, f32) -> f32
        %19 = "arith.index_cast"(%0) : (index) -> i32
        %20 = "arith.sitofp"(%19) : (i32) -> f32
        %21 = "arith.addf"(%18, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "affine.store"(%21, %arg3, %arg11) <{map = #map}> : (f32, memref<8xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg9: index):
      %14 = "affine.load"(%arg2, %arg9) <{map = #map}> : (memref<8xf32>, index) -> f32
      %15 = "arith.mulf"(%14, %14) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %16 = "affine.load"(%arg3, %arg9) <{map = #map}> : (memref<8xf32>, index) -> f32
      %17 = "arith.mulf"(%15, %16) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "affine.store"(%17, %arg2, %arg9) <{map = #map6}> : (f32, memref<8xf32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %6 = "affine.for"(%arg4) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg7: index, %arg8: f32):
      %10 = "affine.load"(%arg3, %arg7) <{map = #map}> : (memref<8xf32>, index) -> f32
      %11 = "arith.addf"(%10, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %12 = "arith.mulf"(%11, %arg6) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %13 = "arith.mulf"(%arg8, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "affine.yield"(%13) : (f32) -> ()
    }) : (f32) -> f32
    "affine.store"(%6, %arg3) <{map = #map7}> : (f32, memref<8xf32>) -> ()
    %7 = "affine.max"(%5) <{map = #map8}> : (index) -> index
    %8 = "arith.index_cast"(%7) : (index) -> i32
    %9 = "arith.sitofp"(%8) : (i32) -> f32
    "func.return"(%9) : (f32) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> ()>
#map2 = affine_map<(d0, d1) -> (d1 * 2, d0 + 2)>
#map3 = affine_map<(d0, d1)[s0] -> (d0 * 2, d1 + s0 + 1)>
#map4 = affine_map<() -> (0)>
#map5 = affine_map<()[s0] -> (s0)>
#map6 = affine_map<() -> (8)>
#map7 = affine_map<() -> (7)>
#map8 = affine_map<(d0) -> (d0 + 2)>
#map9 = affine_map<() -> (5, 3)>
#set = affine_set<(d0) : (d0 >= 0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}], function_type = (index, memref<9x9xf32>, memref<f32>, memref<9xf32>) -> f32, sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: memref<9x9xf32>, %arg2: memref<f32>, %arg3: memref<9xf32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = -1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "arith.andi"(%arg0, %2) : (index, index) -> index
    %4 = "arith.addi"(%3, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    "affine.for"(%4) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg7: index):
      "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
      ^bb0(%arg8: index):
        "affine.for"(%4) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
        ^bb0(%arg9: index):
          "affine.if"(%arg7) <{condition = #set}> ({
            %14 = "affine.load"(%arg3, %arg9) <{map = #map}> : (memref<9xf32>, index) -> f32
            %15 = "affine.load"(%arg2) <{map = #map1}> : (memref<f32>) -> f32
            %16 = "arith.subf"(%14, %15) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
            "affine.store"(%16, %arg1, %arg7, %arg9) <{map = #map2}> : (f32, memref<9x9xf32>, index, index) -> ()
            %17 = "arith.constant"() <{value = 3.000000e+00 : f32}> : () -> f32
            %18 = "affine.load"(%arg2) <{map = #map1}> : (memref<f32>) -> f32
            %19 = "arith.addf"(%17, %18) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
            %20 = "affine.load"(%arg1, %arg7, %arg9, %4) <{map = #map3}> : (memref<9x9xf32>, index, index, index) -> f32
            %21 = "arith.mulf"(%19, %20) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
            "affine.store"(%21, %arg1, %arg7, %arg9, %4) <{map = #map3}> : (f32, memref<9x9xf32>, index, index, index) -> ()
            "affine.yield"() : () -> ()
          }, {
          }) : (index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "affine.for"(%4) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg4: index):
      "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
      ^bb0(%arg5: index):
        "affine.for"(%4) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
        ^bb0(%arg6: index):
          %9 = "affine.load"(%arg3) <{map = #map7}> : (memref<9xf32>) -> f32
          %10 = "affine.load"(%arg3) <{map = #map7}> : (memref<9xf32>) -> f32
          %11 = "arith.addf"(%9, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
          %12 = "affine.load"(%arg3, %arg6) <{map = #map}> : (memref<9xf32>, index) -> f32
          %13 = "arith.addf"(%11, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
          "affine.store"(%13, %arg3, %arg6) <{map = #map8}> : (f32, memref<9xf32>, index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    %5 = "arith.index_cast"(%0) : (index) -> i32
    %6 = "arith.sitofp"(%5) : (i32) -> f32
    %7 = "affine.load"(%arg1) <{map = #map9}> : (memref<9x9xf32>) -> f32
    %8 = "arith.addf"(%6, %7) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "func.return"(%8) : (f32) -> ()
  }) : () -> ()
}) : () -> ()

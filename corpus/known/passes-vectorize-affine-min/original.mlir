#map = affine_map<(d0)[s0] -> (d0, s0 mod 4)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (4)>
#map4 = affine_map<(d0) -> (d0 mod 2 + 2, d0 mod 3 + 1)>
#map5 = affine_map<(d0) -> (d0, 0)>
#map6 = affine_map<()[s0] -> (0, 1)>
#map7 = affine_map<()[s0] -> (4, 4)>
#map8 = affine_map<(d0) -> (3, d0)>
#map9 = affine_map<(d0, d1)[s0] -> ((-d0 + s0 + 2) mod 4, d1 floordiv 2)>
#map10 = affine_map<(d0) -> (d0 floordiv 2, d0)>
#map11 = affine_map<(d0) -> (d0 + 2, 3)>
#map12 = affine_map<(d0, d1) -> (d0, d1 + 1)>
#map13 = affine_map<()[s0] -> (s0)>
#map14 = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}, {}, {}], function_type = (index, memref<4x5xi64>, memref<6x5xi64>, memref<4x4xi64>, i64, i64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: memref<4x5xi64>, %arg2: memref<6x5xi64>, %arg3: memref<4x4xi64>, %arg4: i64, %arg5: i64):
    %0 = "arith.constant"() <{value = 7 : index}> : () -> index
    %1 = "arith.andi"(%arg0, %0) : (index, index) -> index
    %2 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x4xi64>
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg17: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg18: index):
        %23 = "affine.load"(%arg3, %arg17, %1) <{map = #map}> : (memref<4x4xi64>, index, index) -> i64
        %24 = "affine.load"(%arg1, %arg17, %arg18) <{map = #map1}> : (memref<4x5xi64>, index, index) -> i64
        %25 = "arith.addi"(%23, %24) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %26 = "arith.minsi"(%arg5, %arg4) : (i64, i64) -> i64
        %27 = "arith.addi"(%25, %26) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%27, %2, %arg17, %arg18) <{map = #map1}> : (i64, memref<4x4xi64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %3 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x4xi64>
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg15: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg16: index):
        %22 = "affine.load"(%2, %arg16) <{map = #map4}> : (memref<4x4xi64>, index) -> i64
        "affine.store"(%22, %3, %arg15, %arg16) <{map = #map1}> : (i64, memref<4x4xi64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.parallel"(%1, %1) <{lowerBoundsGroups = dense<1> : tensor<2xi32>, lowerBoundsMap = #map6, reductions = [], steps = [1, 2], upperBoundsGroups = dense<1> : tensor<2xi32>, upperBoundsMap = #map7}> ({
    ^bb0(%arg11: index, %arg12: index):
      %13 = "arith.constant"() <{value = -7738316406688239832 : i64}> : () -> i64
      %14 = "affine.for"(%13) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg13: index, %arg14: i64):
        %20 = "affine.load"(%arg3, %arg11, %arg12) <{map = #map1}> : (memref<4x4xi64>, index, index) -> i64
        %21 = "arith.muli"(%arg14, %20) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.yield"(%21) : (i64) -> ()
      }) : (i64) -> i64
      %15 = "affine.load"(%3, %arg11, %arg12) <{map = #map1}> : (memref<4x4xi64>, index, index) -> i64
      %16 = "affine.load"(%arg2, %arg11) <{map = #map5}> : (memref<6x5xi64>, index) -> i64
      %17 = "arith.subi"(%15, %16) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %18 = "affine.load"(%2, %arg11, %arg12) <{map = #map1}> : (memref<4x4xi64>, index, index) -> i64
      %19 = "arith.subi"(%17, %18) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%19, %arg3, %arg11, %arg12) <{map = #map1}> : (i64, memref<4x4xi64>, index, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index, index) -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg9: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg10: index):
        %5 = "arith.constant"() <{value = -1 : i64}> : () -> i64
        %6 = "arith.xori"(%arg5, %5) : (i64, i64) -> i64
        %7 = "affine.load"(%2, %arg10) <{map = #map8}> : (memref<4x4xi64>, index) -> i64
        %8 = "arith.addi"(%6, %7) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%8, %arg1, %arg9, %arg10, %1) <{map = #map9}> : (i64, memref<4x5xi64>, index, index, index) -> ()
        %9 = "affine.min"(%arg10) <{map = #map10}> : (index) -> index
        %10 = "arith.index_cast"(%9) : (index) -> i64
        %11 = "affine.load"(%arg1, %arg9, %arg10, %1) <{map = #map9}> : (memref<4x5xi64>, index, index, index) -> i64
        %12 = "arith.xori"(%10, %11) : (i64, i64) -> i64
        "affine.store"(%12, %arg1, %arg9, %arg10, %1) <{map = #map9}> : (i64, memref<4x5xi64>, index, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg6: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map14}> ({
      ^bb0(%arg7: index):
        "affine.for"(%1) <{lowerBoundMap = #map13, operandSegmentSizes = array<i32: 1, 0, 0>, step = 2 : index, upperBoundMap = #map3}> ({
        ^bb0(%arg8: index):
          %4 = "affine.load"(%3, %arg7) <{map = #map11}> : (memref<4x4xi64>, index) -> i64
          "affine.store"(%4, %arg1, %arg7, %arg8) <{map = #map12}> : (i64, memref<4x5xi64>, index, index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "memref.dealloc"(%3) : (memref<4x4xi64>) -> ()
    "memref.dealloc"(%2) : (memref<4x4xi64>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

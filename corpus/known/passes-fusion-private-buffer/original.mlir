#map = affine_map<(d0) -> (d0 * 2 - 1)>
#map1 = affine_map<(d0, d1) -> (d0 + 2, d1 mod 2)>
#map2 = affine_map<(d0, d1) -> (d0, d1 - 1)>
#map3 = affine_map<() -> (1)>
#map4 = affine_map<() -> (2)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<() -> (3)>
#map7 = affine_map<(d0, d1) -> (d0, d1)>
#map8 = affine_map<() -> (2, 2)>
#map9 = affine_map<(d0) -> (d0)>
#map10 = affine_map<() -> (5)>
#map11 = affine_map<(d0, d1) -> (d1, d0 mod 3)>
#map12 = affine_map<(d0)[s0] -> ((d0 + s0 + 1) mod 3)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}, {}], function_type = (i8, i8, memref<5x5xi32>, memref<3xi32>, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: memref<5x5xi32>, %arg3: memref<3xi32>, %arg4: i32):
    %0 = "arith.index_cast"(%arg0) : (i8) -> index
    %1 = "arith.index_cast"(%arg1) : (i8) -> index
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg11: index):
      "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg12: index):
        %20 = "affine.load"(%arg3, %arg12) <{map = #map}> : (memref<3xi32>, index) -> i32
        %21 = "affine.load"(%arg2, %arg11, %arg12) <{map = #map1}> : (memref<5x5xi32>, index, index) -> i32
        %22 = "arith.xori"(%20, %21) : (i32, i32) -> i32
        "affine.store"(%22, %arg2, %arg11, %arg12) <{map = #map2}> : (i32, memref<5x5xi32>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg8: index):
      "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map10}> ({
      ^bb0(%arg9: index):
        "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
        ^bb0(%arg10: index):
          %13 = "affine.load"(%arg2, %arg8, %arg10) <{map = #map7}> : (memref<5x5xi32>, index, index) -> i32
          %14 = "affine.load"(%arg2) <{map = #map8}> : (memref<5x5xi32>) -> i32
          %15 = "arith.addi"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %16 = "affine.load"(%arg3, %arg10) <{map = #map9}> : (memref<3xi32>, index) -> i32
          %17 = "arith.muli"(%15, %16) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %18 = "affine.load"(%arg3, %arg10) <{map = #map9}> : (memref<3xi32>, index) -> i32
          %19 = "arith.xori"(%17, %18) : (i32, i32) -> i32
          "affine.store"(%19, %arg3, %arg10) <{map = #map9}> : (i32, memref<3xi32>, index) -> ()
          "affine.yield"() : () -> ()
        }) : () -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg5: index):
      "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map10}> ({
      ^bb0(%arg6: index):
        "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
        ^bb0(%arg7: index):
          %2 = "arith.index_cast"(%arg6) : (index) -> i32
          %3 = "affine.load"(%arg2, %arg5, %arg6) <{map = #map11}> : (memref<5x5xi32>, index, index) -> i32
          %4 = "arith.subi"(%2, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %5 = "affine.load"(%arg2, %arg5, %arg6) <{map = #map11}> : (memref<5x5xi32>, index, index) -> i32
          %6 = "arith.xori"(%4, %5) : (i32, i32) -> i32
          "affine.store"(%6, %arg3, %arg7, %1) <{map = #map12}> : (i32, memref<3xi32>, index, index) -> ()
          %7 = "arith.constant"() <{value = 1 : i32}> : () -> i32
          %8 = "arith.remui"(%arg4, %7) : (i32, i32) -> i32
          %9 = "affine.load"(%arg3, %arg7) <{map = #map9}> : (memref<3xi32>, index) -> i32
          %10 = "arith.muli"(%8, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %11 = "affine.load"(%arg3, %arg7) <{map = #map9}> : (memref<3xi32>, index) -> i32
          %12 = "arith.subi"(%10, %11) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          "affine.store"(%12, %arg3, %arg7) <{map = #map9}> : (i32, memref<3xi32>, index) -> ()
          "affine.yield"() : () -> ()
        }) : () -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

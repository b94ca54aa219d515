#map = affine_map<(d0) -> (d0 mod 2 + 1)>
#map1 = affine_map<(d0) -> (d0 floordiv 3)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (3)>
#map5 = affine_map<(d0) -> (d0, d0)>
#map6 = affine_map<()[s0, s1] -> (1)>
#map7 = affine_map<()[s0, s1] -> (3, s0)>
#map8 = affine_map<(d0) -> (d0 + 1)>
#map9 = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}], function_type = (index, i8, memref<4xi64>, memref<3xi64>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: i8, %arg2: memref<4xi64>, %arg3: memref<3xi64>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 3 : index}> : () -> index
    %2 = "arith.andi"(%arg0, %1) : (index, index) -> index
    %3 = "arith.addi"(%2, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %4 = "arith.index_cast"(%arg1) : (i8) -> index
    %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<3xi64>
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg9: index):
      %21 = "affine.load"(%arg3, %arg9) <{map = #map}> : (memref<3xi64>, index) -> i64
      %22 = "affine.load"(%arg3, %arg9) <{map = #map1}> : (memref<3xi64>, index) -> i64
      %23 = "arith.muli"(%21, %22) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%23, %5, %arg9) <{map = #map2}> : (i64, memref<3xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg7: index):
      "affine.parallel"(%3, %4, %3, %4) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map6, reductions = [], steps = [1], upperBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = #map7}> ({
      ^bb0(%arg8: index):
        %16 = "affine.min"(%arg7) <{map = #map5}> : (index) -> index
        %17 = "arith.index_cast"(%16) : (index) -> i64
        %18 = "affine.load"(%arg2, %arg8) <{map = #map2}> : (memref<4xi64>, index) -> i64
        %19 = "arith.xori"(%17, %18) : (i64, i64) -> i64
        %20 = "arith.muli"(%19, %18) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%20, %arg3, %arg8) <{map = #map2}> : (i64, memref<3xi64>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index, index, index) -> ()
      %14 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i64>
      %15 = "affine.load"(%arg2, %arg7) <{map = #map8}> : (memref<4xi64>, index) -> i64
      "affine.store"(%15, %14) <{map = #map9}> : (i64, memref<i64>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg4: index):
      %6 = "arith.constant"() <{value = 256 : i64}> : () -> i64
      %7 = "affine.for"(%6) <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg5: index, %arg6: i64):
        %8 = "arith.constant"() <{value = 0 : i64}> : () -> i64
        %9 = "arith.index_cast"(%arg4) : (index) -> i64
        %10 = "arith.xori"(%8, %9) : (i64, i64) -> i64
        %11 = "affine.load"(%arg2, %arg5) <{map = #map8}> : (memref<4xi64>, index) -> i64
        %12 = "arith.subi"(%10, %11) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %13 = "arith.muli"(%arg6, %12) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.yield"(%13) : (i64) -> ()
      }) : (i64) -> i64
      "affine.store"(%7, %arg3, %arg4) <{map = #map2}> : (i64, memref<3xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "memref.dealloc"(%5) : (memref<3xi64>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

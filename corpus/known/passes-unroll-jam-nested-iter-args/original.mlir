#map = affine_map<()[s0] -> (s0 + 4)>
#map1 = affine_map<(d0) -> (d0 floordiv 2 + 1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (5)>
#map5 = affine_map<(d0)[s0] -> ((-d0 + s0 + 2) mod 7)>
#map6 = affine_map<()[s0, s1] -> (0)>
#map7 = affine_map<()[s0, s1] -> (5)>
#map8 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}], function_type = (index, index, memref<7xi32>, memref<5xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<7xi32>, %arg3: memref<5xi32>):
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
    ^bb0(%arg4: index):
      %0 = "arith.constant"() <{value = 1 : index}> : () -> index
      %1 = "arith.constant"() <{value = 7 : index}> : () -> index
      %2 = "arith.constant"() <{value = -1 : index}> : () -> index
      %3 = "arith.constant"() <{value = 3 : index}> : () -> index
      %4 = "arith.andi"(%arg0, %3) : (index, index) -> index
      %5 = "arith.addi"(%4, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %6 = "arith.andi"(%arg1, %1) : (index, index) -> index
      %7 = "arith.addi"(%6, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %8 = "affine.apply"(%7) <{map = #map}> : (index) -> index
      %9 = "memref.alloc"(%8) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xi32>
      "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg8: index):
        %17 = "affine.load"(%arg3, %arg8) <{map = #map1}> : (memref<5xi32>, index) -> i32
        "affine.store"(%17, %9, %arg8) <{map = #map2}> : (i32, memref<?xi32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.parallel"(%5, %7, %5, %7) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map6, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map7}> ({
      ^bb0(%arg5: index):
        %10 = "arith.constant"() <{value = -1 : i32}> : () -> i32
        %11 = "affine.for"(%10) <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 1>, step = 3 : index, upperBoundMap = #map4}> ({
        ^bb0(%arg6: index, %arg7: i32):
          %13 = "affine.load"(%arg2, %arg5, %5) <{map = #map5}> : (memref<7xi32>, index, index) -> i32
          %14 = "affine.load"(%arg2, %arg6) <{map = #map2}> : (memref<7xi32>, index) -> i32
          %15 = "arith.muli"(%13, %14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %16 = "arith.xori"(%arg7, %15) : (i32, i32) -> i32
          "affine.yield"(%16) : (i32) -> ()
        }) : (i32) -> i32
        %12 = "affine.load"(%arg3, %arg5) <{map = #map2}> : (memref<5xi32>, index) -> i32
        "affine.store"(%12, %arg3, %arg5) <{map = #map2}> : (i32, memref<5xi32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index, index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

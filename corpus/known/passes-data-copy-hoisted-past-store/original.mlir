#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (5)>
#map3 = affine_map<(d0) -> (d0 floordiv 3)>
#map4 = affine_map<()[s0] -> (s0, 5)>
#map5 = affine_map<(d0) -> ((d0 * 2 + 2) mod 5)>
#set = affine_set<(d0) : (d0 * 2 >= 0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {}], function_type = (i8, memref<6xi32>, memref<5xi32>, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<6xi32>, %arg2: memref<5xi32>, %arg3: i32):
    %0 = "arith.constant"() <{value = 3 : index}> : () -> index
    %1 = "arith.index_cast"(%arg0) : (i8) -> index
    %2 = "arith.constant"() <{value = 133 : index}> : () -> index
    %3 = "arith.addi"(%1, %2) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %4 = "memref.alloca"(%3) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xi32>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg10: index):
      %21 = "affine.load"(%arg2, %arg10) <{map = #map}> : (memref<5xi32>, index) -> i32
      "affine.store"(%21, %4, %arg10) <{map = #map}> : (i32, memref<?xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %5 = "memref.cast"(%4) : (memref<?xi32>) -> memref<?xi32>
    "affine.for"(%1) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 2 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg7: index):
      %8 = "arith.index_cast"(%1) : (index) -> i32
      %9 = "affine.load"(%arg1, %arg7) <{map = #map}> : (memref<6xi32>, index) -> i32
      %10 = "arith.addi"(%8, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "affine.store"(%10, %arg1, %arg7) <{map = #map}> : (i32, memref<6xi32>, index) -> ()
      %11 = "affine.for"(%arg3) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg8: index, %arg9: i32):
        "affine.if"(%arg7) <{condition = #set}> ({
          %16 = "memref.load"(%4, %0) <{nontemporal = false}> : (memref<?xi32>, index) -> i32
          %17 = "affine.apply"(%arg8) <{map = #map3}> : (index) -> index
          %18 = "arith.index_cast"(%17) : (index) -> i32
          %19 = "arith.muli"(%16, %18) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          %20 = "arith.xori"(%19, %16) : (i32, i32) -> i32
          "memref.store"(%20, %4, %arg8) <{nontemporal = false}> : (i32, memref<?xi32>, index) -> ()
          "affine.yield"() : () -> ()
        }, {
        }) : (index) -> ()
        %12 = "arith.constant"() <{value = 0 : i32}> : () -> i32
        %13 = "arith.constant"() <{value = -1 : i32}> : () -> i32
        %14 = "arith.xori"(%12, %13) : (i32, i32) -> i32
        %15 = "arith.addi"(%arg9, %14) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "affine.yield"(%15) : (i32) -> ()
      }) : (i32) -> i32
      "affine.store"(%11, %5) <{map = #map1}> : (i32, memref<?xi32>) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "affine.for"(%1) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 2 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg4: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg5: index):
        %6 = "affine.load"(%5, %arg5) <{map = #map5}> : (memref<?xi32>, index) -> i32
        "affine.store"(%6, %4, %arg5) <{map = #map}> : (i32, memref<?xi32>, index) -> ()
        "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
        ^bb0(%arg6: index):
          %7 = "memref.load"(%5, %arg6) <{nontemporal = false}> : (memref<?xi32>, index) -> i32
          "affine.store"(%7, %arg1, %arg6) <{map = #map}> : (i32, memref<6xi32>, index) -> ()
          "affine.yield"() : () -> ()
        }) : () -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0, d1)[s0] -> (d0, (d1 + s0 + 2) mod 7)>
#map1 = affine_map<(d0) -> (-d0 + 5)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<()[s0] -> (s0)>
#map4 = affine_map<(d0)[s0] -> ((d0 + s0) mod 5, d0 floordiv 3)>
#map5 = affine_map<() -> (5)>
#map6 = affine_map<(d0, d1) -> ((d0 * 3 + 1) mod 5, d1 mod 3 + 2)>
#map7 = affine_map<(d0, d1) -> ((d0 + d1 + 1) mod 5, d1)>
#map8 = affine_map<() -> (3)>
#set = affine_set<(d0)[s0] : (d0 + s0 - 1 == 0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (index, index, memref<5x7xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg2: index, %arg3: index, %arg4: memref<5x7xi32>):
    %3 = "arith.constant"() <{value = 3 : index}> : () -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "arith.constant"() <{value = 7 : index}> : () -> index
    %6 = "arith.andi"(%arg2, %5) : (index, index) -> index
    %7 = "arith.addi"(%6, %4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %8 = "arith.andi"(%arg3, %3) : (index, index) -> index
    %9 = "arith.constant"() <{value = false}> : () -> i1
    %10 = "arith.constant"() <{value = false}> : () -> i1
    %11 = "arith.constant"() <{value = true}> : () -> i1
    %12 = "arith.maxsi"(%10, %11) : (i1, i1) -> i1
    %13 = "arith.maxui"(%9, %12) : (i1, i1) -> i1
    %14 = "arith.select"(%13, %arg4, %arg4) : (i1, memref<5x7xi32>, memref<5x7xi32>) -> memref<5x7xi32>
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg8: index):
      "affine.if"(%arg8, %8) <{condition = #set}> ({
        "affine.for"(%7) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map3}> ({
        ^bb0(%arg9: index):
          %17 = "affine.load"(%arg4, %arg8, %arg9, %7) <{map = #map}> : (memref<5x7xi32>, index, index, index) -> i32
          %18 = "affine.apply"(%arg8) <{map = #map1}> : (index) -> index
          %19 = "memref.load"(%14, %arg8, %18) <{nontemporal = false}> : (memref<5x7xi32>, index, index) -> i32
          %20 = "arith.addi"(%17, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
          "func.call"(%arg4, %20) <{callee = @f1}> : (memref<5x7xi32>, i32) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        %16 = "arith.index_cast"(%arg8) : (index) -> i32
        "affine.store"(%16, %14, %arg8, %7) <{map = #map4}> : (i32, memref<5x7xi32>, index, index) -> ()
        "affine.yield"() : () -> ()
      }, {
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg5: index):
      "affine.for"(%7) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg6: index):
        "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
        ^bb0(%arg7: index):
          %15 = "affine.load"(%14, %arg6, %arg7) <{map = #map6}> : (memref<5x7xi32>, index, index) -> i32
          "affine.store"(%15, %arg4, %arg6, %arg7) <{map = #map7}> : (i32, memref<5x7xi32>, index, index) -> ()
          "affine.yield"() : () -> ()
        }) : () -> ()
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<5x7xi32>, i32) -> (), sym_name = "f1", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<5x7xi32>, %arg1: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.load"(%arg0, %0, %0) <{nontemporal = false}> : (memref<5x7xi32>, index, index) -> i32
    %2 = "arith.addi"(%1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "memref.store"(%2, %arg0, %0, %0) <{nontemporal = false}> : (i32, memref<5x7xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

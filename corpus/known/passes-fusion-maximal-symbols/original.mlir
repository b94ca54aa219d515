#map = affine_map<(d0) -> ((d0 * 3) mod 7, d0)>
#map1 = affine_map<() -> (1)>
#map2 = affine_map<()[s0] -> (s0, 6)>
#map3 = affine_map<(d0, d1) -> (d0 + 1, d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> (6, d0 + 1)>
#map6 = affine_map<() -> (0)>
#map7 = affine_map<() -> (6)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}, {}, {}], function_type = (i8, i8, memref<7x7xi32>, memref<7x7xi32>, memref<i32>, i1, i1) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: memref<7x7xi32>, %arg3: memref<7x7xi32>, %arg4: memref<i32>, %arg5: i1, %arg6: i1):
    %0 = "arith.index_cast"(%arg1) : (i8) -> index
    %1 = "arith.maxui"(%arg6, %arg5) : (i1, i1) -> i1
    %2 = "arith.constant"() <{value = true}> : () -> i1
    %3 = "arith.maxui"(%2, %arg5) : (i1, i1) -> i1
    %4 = "arith.maxsi"(%1, %3) : (i1, i1) -> i1
    %5 = "arith.minsi"(%1, %4) : (i1, i1) -> i1
    %6 = "arith.select"(%5, %arg4, %arg4) : (i1, memref<i32>, memref<i32>) -> memref<i32>
    "affine.for"(%0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg9: index):
      %11 = "affine.load"(%arg3, %arg9) <{map = #map}> : (memref<7x7xi32>, index) -> i32
      %12 = "arith.index_cast"(%arg9) : (index) -> i32
      %13 = "arith.muli"(%11, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %14 = "arith.muli"(%13, %11) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "memref.store"(%14, %arg4) <{nontemporal = false}> : (i32, memref<i32>) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "affine.for"() <{lowerBoundMap = #map6, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map7}> ({
    ^bb0(%arg7: index):
      "affine.for"(%arg7, %arg7) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 1, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg8: index):
        %7 = "memref.load"(%6) <{nontemporal = false}> : (memref<i32>) -> i32
        %8 = "arith.subi"(%7, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        %9 = "affine.load"(%arg3, %arg7, %arg8) <{map = #map3}> : (memref<7x7xi32>, index, index) -> i32
        %10 = "arith.subi"(%8, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "memref.store"(%10, %6) <{nontemporal = false}> : (i32, memref<i32>) -> ()
        "affine.yield"() : () -> ()
      }) : (index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0 floordiv 3)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (5)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0)>
#map5 = affine_map<(d0) -> ((d0 * 2 - 1) mod 5)>
#map6 = affine_map<()[s0] -> (s0, 0)>
#map7 = affine_map<()[s0] -> (s0, 3)>
#map8 = affine_map<()[s0] -> (s0 mod 5)>
#map9 = affine_map<(d0) -> (d0 - 1)>
#map10 = affine_map<() -> (1)>
#map11 = affine_map<() -> (4)>
#map12 = affine_map<()[s0] -> ((s0 + 2) mod 5)>
#map13 = affine_map<() -> (1, 4)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {}], function_type = (i8, memref<5xi64>, memref<5xi64>, i64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<5xi64>, %arg2: memref<5xi64>, %arg3: i64):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "arith.index_cast"(%arg0) : (i8) -> index
    %2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xi64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg6: index):
      %27 = "affine.load"(%arg2, %arg6) <{map = #map}> : (memref<5xi64>, index) -> i64
      %28 = "arith.index_cast"(%arg6) : (index) -> i64
      %29 = "arith.muli"(%27, %28) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "memref.store"(%29, %2, %arg6) <{nontemporal = false}> : (i64, memref<5xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %3 = "memref.cast"(%arg1) : (memref<5xi64>) -> memref<?xi64>
    "affine.for"(%1) <{lowerBoundMap = #map6, operandSegmentSizes = array<i32: 1, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg5: index):
      %22 = "memref.load"(%arg2, %arg5) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
      %23 = "affine.load"(%arg2, %arg5) <{map = #map3}> : (memref<5xi64>, index) -> i64
      %24 = "arith.addi"(%22, %23) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%24, %arg2, %arg5) <{map = #map3}> : (i64, memref<5xi64>, index) -> ()
      %25 = "affine.apply"(%arg5, %1) <{map = #map4}> : (index, index) -> index
      %26 = "arith.index_cast"(%25) : (index) -> i64
      "affine.store"(%26, %3, %arg5) <{map = #map5}> : (i64, memref<?xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "affine.for"() <{lowerBoundMap = #map10, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg4: index):
      %11 = "affine.max"(%1) <{map = #map7}> : (index) -> index
      %12 = "arith.index_cast"(%11) : (index) -> i64
      %13 = "arith.constant"() <{value = -9223372036854775807 : i64}> : () -> i64
      %14 = "arith.constant"() <{value = 1108506328480253923 : i64}> : () -> i64
      %15 = "arith.divsi"(%13, %14) : (i64, i64) -> i64
      %16 = "arith.xori"(%12, %15) : (i64, i64) -> i64
      "affine.store"(%16, %3, %1) <{map = #map8}> : (i64, memref<?xi64>, index) -> ()
      %17 = "affine.load"(%3, %arg4) <{map = #map3}> : (memref<?xi64>, index) -> i64
      %18 = "affine.load"(%3, %arg4) <{map = #map9}> : (memref<?xi64>, index) -> i64
      %19 = "arith.subi"(%17, %18) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %20 = "affine.load"(%3, %arg4) <{map = #map9}> : (memref<?xi64>, index) -> i64
      %21 = "arith.muli"(%19, %20) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%21, %3, %arg4) <{map = #map9}> : (i64, memref<?xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %4 = "affine.load"(%3, %1) <{map = #map12}> : (memref<?xi64>, index) -> i64
    %5 = "arith.muli"(%4, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
    %6 = "affine.max"() <{map = #map13}> : () -> index
    %7 = "arith.index_cast"(%6) : (index) -> i64
    %8 = "arith.subi"(%5, %7) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
    %9 = "memref.load"(%arg1, %0) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
    %10 = "arith.xori"(%8, %9) : (i64, i64) -> i64
    "affine.store"(%10, %arg1) <{map = #map11}> : (i64, memref<5xi64>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

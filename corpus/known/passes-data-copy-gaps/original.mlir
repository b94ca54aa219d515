#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> ((s0 + 1) mod 5)>
#map2 = affine_map<() -> (1)>
#map3 = affine_map<() -> (5)>
#map4 = affine_map<(d0) -> (d0 - 1)>
#map5 = affine_map<(d0) -> (-d0 + 5)>
#map6 = affine_map<(d0)[s0] -> (d0 + s0)>
#map7 = affine_map<() -> (0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {}, {}], function_type = (i8, memref<5xi64>, memref<5xi64>, i1, i64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<5xi64>, %arg2: memref<5xi64>, %arg3: i1, %arg4: i64):
    %0 = "arith.index_cast"(%arg0) : (i8) -> index
    %1 = "arith.constant"() <{value = true}> : () -> i1
    %2 = "arith.remsi"(%arg3, %1) : (i1, i1) -> i1
    %3 = "arith.select"(%2, %arg1, %arg2) : (i1, memref<5xi64>, memref<5xi64>) -> memref<5xi64>
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg7: index):
      %22 = "affine.load"(%3, %arg7) <{map = #map}> : (memref<5xi64>, index) -> i64
      %23 = "affine.load"(%3, %arg7) <{map = #map}> : (memref<5xi64>, index) -> i64
      %24 = "arith.muli"(%22, %23) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %25 = "arith.addi"(%24, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "affine.store"(%25, %3, %arg7) <{map = #map}> : (i64, memref<5xi64>, index) -> ()
      %26 = "memref.load"(%3, %arg7) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
      %27 = "affine.apply"(%0) <{map = #map1}> : (index) -> index
      %28 = "memref.load"(%arg1, %27) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
      %29 = "arith.xori"(%26, %28) : (i64, i64) -> i64
      "affine.store"(%29, %arg1, %0) <{map = #map1}> : (i64, memref<5xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg6: index):
      %11 = "affine.apply"(%arg6) <{map = #map4}> : (index) -> index
      %12 = "memref.load"(%3, %11) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
      %13 = "affine.load"(%arg1, %arg6) <{map = #map5}> : (memref<5xi64>, index) -> i64
      %14 = "arith.addi"(%12, %13) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %15 = "affine.apply"(%arg6, %0) <{map = #map6}> : (index, index) -> index
      %16 = "arith.index_cast"(%15) : (index) -> i64
      %17 = "arith.muli"(%14, %16) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %18 = "affine.apply"(%arg6) <{map = #map5}> : (index) -> index
      %19 = "memref.load"(%arg1, %18) <{nontemporal = false}> : (memref<5xi64>, index) -> i64
      %20 = "arith.subi"(%17, %19) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %21 = "affine.apply"(%arg6) <{map = #map5}> : (index) -> index
      "memref.store"(%20, %arg1, %21) <{nontemporal = false}> : (i64, memref<5xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map7, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg5: index):
      %4 = "affine.load"(%3, %arg5) <{map = #map}> : (memref<5xi64>, index) -> i64
      %5 = "affine.load"(%arg1, %arg5) <{map = #map}> : (memref<5xi64>, index) -> i64
      %6 = "arith.xori"(%4, %5) : (i64, i64) -> i64
      %7 = "arith.muli"(%6, %4) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %8 = "affine.load"(%3, %arg5) <{map = #map}> : (memref<5xi64>, index) -> i64
      %9 = "arith.xori"(%7, %8) : (i64, i64) -> i64
      "affine.store"(%9, %3, %arg5) <{map = #map}> : (i64, memref<5xi64>, index) -> ()
      %10 = "affine.load"(%arg1, %arg5) <{map = #map}> : (memref<5xi64>, index) -> i64
      "memref.store"(%10, %arg1, %arg5) <{nontemporal = false}> : (i64, memref<5xi64>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

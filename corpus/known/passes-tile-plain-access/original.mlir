#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0)[s0] -> (6, (d0 + s0) mod 9)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (8)>
#map4 = affine_map<() -> (1)>
#map5 = affine_map<() -> (2)>
#map6 = affine_map<(d0, d1) -> (d0, d1 mod 3)>
#map7 = affine_map<(d0)[s0] -> (s0 + 1, d0)>
#map8 = affine_map<()[s0] -> (s0 + 1)>
#map9 = affine_map<(d0) -> (d0, 5)>
#map10 = affine_map<(d0) -> (d0 + 1)>
#map11 = affine_map<(d0)[s0] -> (d0 + s0)>
#map12 = affine_map<(d0, d1) -> ((d0 + d1) mod 9, d1 + 1)>
#map13 = affine_map<(d0, d1) -> (d0, d1 + 1)>
#map14 = affine_map<(d0) -> (d0)>
#map15 = affine_map<(d0) -> (8, d0 + 3)>
#map16 = affine_map<(d0) -> (1, d0)>
#map17 = affine_map<(d0, d1)[s0] -> ((d0 + s0 + 1) mod 9, d1 mod 3)>
#map18 = affine_map<()[s0] -> (s0)>
#map19 = affine_map<() -> (7)>
#set = affine_set<(d0) : (d0 == 0)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (index, index, memref<9x9xi64>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<9x9xi64>):
    %0 = "arith.constant"() <{value = 7 : index}> : () -> index
    %1 = "arith.andi"(%arg0, %0) : (index, index) -> index
    %2 = "arith.andi"(%arg1, %0) : (index, index) -> index
    "affine.for"() <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg6: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg7: index):
        %26 = "affine.load"(%arg2, %arg6, %arg7) <{map = #map}> : (memref<9x9xi64>, index, index) -> i64
        %27 = "arith.subi"(%26, %26) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %28 = "affine.load"(%arg2, %arg6, %arg7) <{map = #map}> : (memref<9x9xi64>, index, index) -> i64
        %29 = "arith.subi"(%27, %28) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %30 = "affine.load"(%arg2, %arg7, %1) <{map = #map1}> : (memref<9x9xi64>, index, index) -> i64
        %31 = "arith.subi"(%29, %30) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "affine.store"(%31, %arg2, %arg7, %1) <{map = #map1}> : (i64, memref<9x9xi64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map19}> ({
    ^bb0(%arg3: index):
      "affine.for"(%1) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map18}> ({
      ^bb0(%arg4: index):
        "affine.if"(%arg3) <{condition = #set}> ({
          %20 = "affine.load"(%arg2, %arg3, %arg4) <{map = #map6}> : (memref<9x9xi64>, index, index) -> i64
          %21 = "affine.load"(%arg2, %arg4, %2) <{map = #map7}> : (memref<9x9xi64>, index, index) -> i64
          %22 = "arith.subi"(%20, %21) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
          %23 = "affine.apply"(%2) <{map = #map8}> : (index) -> index
          %24 = "memref.load"(%arg2, %23, %arg4) <{nontemporal = false}> : (memref<9x9xi64>, index, index) -> i64
          %25 = "arith.muli"(%22, %24) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
          "affine.store"(%25, %arg2, %arg4, %2) <{map = #map7}> : (i64, memref<9x9xi64>, index, index) -> ()
          "affine.yield"() : () -> ()
        }, {
          %7 = "arith.index_cast"(%arg3) : (index) -> i64
          "affine.store"(%7, %arg2, %arg3) <{map = #map9}> : (i64, memref<9x9xi64>, index) -> ()
          "affine.for"(%arg4, %arg4) <{lowerBoundMap = #map14, operandSegmentSizes = array<i32: 1, 1, 0>, step = 1 : index, upperBoundMap = #map15}> ({
          ^bb0(%arg5: index):
            %8 = "affine.apply"(%arg4) <{map = #map10}> : (index) -> index
            %9 = "memref.load"(%arg2, %8, %arg4) <{nontemporal = false}> : (memref<9x9xi64>, index, index) -> i64
            %10 = "affine.apply"(%arg3, %2) <{map = #map11}> : (index, index) -> index
            %11 = "arith.minsi"(%10, %arg5) : (index, index) -> index
            %12 = "arith.index_cast"(%11) : (index) -> i64
            %13 = "arith.addi"(%9, %12) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
            %14 = "affine.apply"(%arg4) <{map = #map10}> : (index) -> index
            "memref.store"(%13, %arg2, %14, %arg4) <{nontemporal = false}> : (i64, memref<9x9xi64>, index, index) -> ()
            %15 = "affine.load"(%arg2, %arg4, %arg5) <{map = #map12}> : (memref<9x9xi64>, index, index) -> i64
            %16 = "affine.load"(%arg2, %arg4, %arg5) <{map = #map13}> : (memref<9x9xi64>, index, index) -> i64
            %17 = "arith.muli"(%15, %16) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
            %18 = "affine.load"(%arg2, %arg4, %arg5) <{map = #map13}> : (memref<9x9xi64>, index, index) -> i64
            %19 = "arith.xori"(%17, %18) : (i64, i64) -> i64
            "affine.store"(%19, %arg2, %arg4, %arg5) <{map = #map13}> : (i64, memref<9x9xi64>, index, index) -> ()
            "affine.yield"() : () -> ()
          }) : (index, index) -> ()
          "affine.yield"() : () -> ()
        }) : (index) -> ()
        %3 = "affine.load"(%arg2, %arg4) <{map = #map16}> : (memref<9x9xi64>, index) -> i64
        %4 = "arith.xori"(%3, %3) : (i64, i64) -> i64
        %5 = "arith.constant"() <{value = -9223372036854775808 : i64}> : () -> i64
        %6 = "arith.xori"(%4, %5) : (i64, i64) -> i64
        "affine.store"(%6, %arg2, %arg3, %arg4, %1) <{map = #map17}> : (i64, memref<9x9xi64>, index, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

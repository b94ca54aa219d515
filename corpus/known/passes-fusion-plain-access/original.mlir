#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (4)>
#map3 = affine_map<(d0) -> (d0 mod 4)>
#map4 = affine_map<(d0, d1)[s0] -> (d0, -d1 + s0)>
#map5 = affine_map<(d0) -> ((d0 * 2) mod 4)>
#map6 = affine_map<()[s0] -> (s0)>
#map7 = affine_map<(d0) -> ((d0 * 3) mod 4)>
#map8 = affine_map<(d0) -> ((d0 * 2 - 1) mod 4)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {llvm.noalias}, {llvm.noalias}, {}], function_type = (index, memref<4xi32>, memref<4xi32>, memref<5x4xi32>, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg2: index, %arg3: memref<4xi32>, %arg4: memref<4xi32>, %arg5: memref<5x4xi32>, %arg6: i32):
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 3 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "arith.constant"() <{value = -1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 7 : index}> : () -> index
    %8 = "arith.andi"(%arg2, %7) : (index, index) -> index
    %9 = "arith.addi"(%8, %6) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %10 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg10: index):
      %32 = "math.cttz"(%arg6) : (i32) -> i32
      %33 = "arith.constant"() <{value = 2147483647 : i32}> : () -> i32
      %34 = "arith.minsi"(%32, %33) : (i32, i32) -> i32
      %35 = "arith.minui"(%32, %32) : (i32, i32) -> i32
      %36 = "arith.muli"(%34, %35) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "affine.store"(%36, %10, %arg10) <{map = #map}> : (i32, memref<4xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg8: index):
      "affine.for"(%9) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map6}> ({
      ^bb0(%arg9: index):
        %24 = "affine.load"(%10, %arg9) <{map = #map3}> : (memref<4xi32>, index) -> i32
        %25 = "affine.min"(%arg8, %arg9, %9) <{map = #map4}> : (index, index, index) -> index
        %26 = "arith.index_cast"(%25) : (index) -> i32
        %27 = "arith.addi"(%24, %26) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        %28 = "affine.apply"(%arg9) <{map = #map5}> : (index) -> index
        %29 = "memref.load"(%arg3, %28) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
        %30 = "arith.subi"(%27, %29) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        %31 = "affine.apply"(%arg9) <{map = #map5}> : (index) -> index
        "memref.store"(%30, %10, %31) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
        "affine.yield"() : () -> ()
      }) : (index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg7: index):
      %17 = "affine.apply"(%arg7) <{map = #map7}> : (index) -> index
      %18 = "memref.load"(%arg4, %17) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
      "func.call"(%arg3, %18) <{callee = @f1}> : (memref<4xi32>, i32) -> ()
      %19 = "affine.load"(%10, %arg7) <{map = #map8}> : (memref<4xi32>, index) -> i32
      %20 = "memref.load"(%10, %5) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
      %21 = "arith.muli"(%19, %20) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %22 = "memref.load"(%arg4, %arg7) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
      %23 = "arith.xori"(%21, %22) : (i32, i32) -> i32
      "memref.store"(%23, %arg4, %arg7) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %11 = "memref.load"(%10, %4) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
    %12 = "memref.load"(%arg4, %4) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
    %13 = "arith.addi"(%11, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %14 = "arith.subi"(%13, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %15 = "affine.load"(%arg4) <{map = #map1}> : (memref<4xi32>) -> i32
    %16 = "arith.muli"(%14, %15) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "memref.store"(%16, %arg4, %3) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
    "memref.dealloc"(%10) : (memref<4xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xi32>, i32) -> (), sym_name = "f1", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<4xi32>, %arg1: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.load"(%arg0, %0) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
    %2 = "arith.xori"(%1, %arg1) : (i32, i32) -> i32
    "memref.store"(%2, %arg0, %0) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (-d0 + 6)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (5)>
#map4 = affine_map<(d0) -> ((d0 * 2) mod 7)>
#map5 = affine_map<(d0) -> (d0 floordiv 2 + 2, d0)>
#map6 = affine_map<(d0) -> (d0 + 2)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}, {}], function_type = (index, memref<7xi32>, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: memref<7xi32>, %arg2: i32):
    %0 = "arith.constant"() <{value = -1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 3 : index}> : () -> index
    %2 = "arith.andi"(%arg0, %1) : (index, index) -> index
    %3 = "arith.addi"(%2, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %4 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5x5xi32>
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg4: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg5: index):
        %11 = "affine.load"(%arg1, %arg5) <{map = #map}> : (memref<7xi32>, index) -> i32
        %12 = "arith.constant"() <{value = 1 : i32}> : () -> i32
        %13 = "arith.ceildivui"(%arg2, %12) : (i32, i32) -> i32
        %14 = "arith.addi"(%11, %13) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        %15 = "arith.addi"(%14, %11) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "affine.store"(%15, %4, %arg4, %arg5) <{map = #map1}> : (i32, memref<5x5xi32>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg3: index):
      %5 = "affine.apply"(%arg3) <{map = #map4}> : (index) -> index
      %6 = "memref.load"(%arg1, %5) <{nontemporal = false}> : (memref<7xi32>, index) -> i32
      %7 = "affine.load"(%4, %arg3) <{map = #map5}> : (memref<5x5xi32>, index) -> i32
      %8 = "arith.addi"(%6, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %9 = "affine.load"(%arg1, %arg3) <{map = #map6}> : (memref<7xi32>, index) -> i32
      %10 = "arith.muli"(%8, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "affine.store"(%10, %arg1, %arg3) <{map = #map6}> : (i32, memref<7xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

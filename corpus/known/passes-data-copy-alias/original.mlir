#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (5)>
#map3 = affine_map<(d0) -> (-d0 + 5)>
#map4 = affine_map<(d0) -> (d0 floordiv 3)>
#map5 = affine_map<() -> (1)>
#map6 = affine_map<() -> (6)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (index, index, memref<6xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<6xi32>):
    %0 = "arith.constant"() <{value = 5 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 7 : index}> : () -> index
    %3 = "arith.andi"(%arg1, %2) : (index, index) -> index
    %4 = "arith.addi"(%3, %1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
    %5 = "memref.alloc"(%0) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xi32>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg4: index):
      %12 = "arith.index_cast"(%4) : (index) -> i32
      "affine.store"(%12, %5, %arg4) <{map = #map}> : (i32, memref<?xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %6 = "memref.cast"(%arg2) : (memref<6xi32>) -> memref<?xi32>
    "affine.for"() <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg3: index):
      %7 = "arith.index_cast"(%arg3) : (index) -> i32
      %8 = "affine.load"(%arg2, %arg3) <{map = #map3}> : (memref<6xi32>, index) -> i32
      %9 = "arith.addi"(%7, %8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %10 = "arith.muli"(%9, %8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %11 = "affine.apply"(%arg3) <{map = #map4}> : (index) -> index
      "memref.store"(%10, %6, %11) <{nontemporal = false}> : (i32, memref<?xi32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

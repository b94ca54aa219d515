#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<6xi8>, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<6xi8>, %arg2: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "affine.apply"(%7) <{map = #map}> : (index) -> index
    %4 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi8, 1>
    %5 = "affine.apply"(%7) <{map = #map1}> : (index) -> index
    %6 = "affine.load"(%arg1, %7) <{map = #map1}> : (memref<6xi8>, index) -> i8
    "affine.store"(%6, %4) <{map = #map2}> : (i8, memref<1xi8, 1>) -> ()
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg3: index):
      %7 = "arith.andi"(%arg0, %arg2) : (index, index) -> index
      %8 = "affine.apply"(%7) <{map = #map1}> : (index) -> index
      %9 = "affine.load"(%4) <{map = #map2}> : (memref<1xi8, 1>) -> i8
      "affine.yield"() : () -> ()
    }) : () -> ()
    "memref.dealloc"(%4) : (memref<1xi8, 1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?x2xi8>, i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?x2xi8>, %arg1: i8):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg2: index):
      %0:6 = "memref.extract_strided_metadata"(%arg0) : (memref<?x2xi8>) -> (memref<i8>, index, index, index, index, index)
      %1:2 = "affine.delinearize_index"(%arg2, %0#2) <{static_basis = array<i64: -9223372036854775808, 2>}> : (index, index) -> (index, index)
      "affine.store"(%arg1, %arg0, %1#0, %1#1) <{map = #map}> : (i8, memref<?x2xi8>, index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

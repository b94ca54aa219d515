#map = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x3xi8>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x3xi8>):
    %0 = "memref.transpose"(%arg0) <{permutation = #map}> : (memref<2x3xi8>) -> memref<3x2xi8, strided<[1, 3]>>
    %1 = "memref.cast"(%0) : (memref<3x2xi8, strided<[1, 3]>>) -> memref<6xi8>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

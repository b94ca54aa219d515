#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi8>, index, i8, vector<2xi1>) -> vector<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: i8, %arg3: vector<2xi1>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "vector.mask"(%arg3) ({
      %4 = "vector.broadcast"(%arg2) : (i8) -> vector<2xi8>
      %5 = "scf.for"(%2, %1, %0, %4) ({
      ^bb0(%arg4: index, %arg5: vector<2xi8>):
        %6 = "affine.apply"(%arg4, %arg1) <{map = #map}> : (index, index) -> index
        %7 = "memref.load"(%arg0, %6, %arg1) <{nontemporal = false}> : (memref<2x2xi8>, index, index) -> i8
        %8 = "vector.insert"(%7, %arg5, %arg4) <{static_position = array<i64: -9223372036854775808>}> : (i8, vector<2xi8>, index) -> vector<2xi8>
        "scf.yield"(%8) : (vector<2xi8>) -> ()
      }) : (index, index, index, vector<2xi8>) -> vector<2xi8>
      "vector.yield"(%5) : (vector<2xi8>) -> ()
    }) : (vector<2xi1>) -> vector<2xi8>
    "func.return"(%3) : (vector<2xi8>) -> ()
  }) : () -> ()
}) : () -> ()

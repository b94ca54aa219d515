#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (i8, index, index, vector<1xi1>, index, index, memref<1x4xi8>) -> vector<1xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: i8, %arg1: index, %arg2: index, %arg3: vector<1xi1>, %arg4: index, %arg5: index, %arg6: memref<1x4xi8>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "vector.mask"(%arg3) ({
      %3 = "vector.broadcast"(%arg0) : (i8) -> vector<1xi8>
      %4 = "scf.for"(%1, %0, %0, %3) ({
      ^bb0(%arg7: index, %arg8: vector<1xi8>):
        %5 = "affine.apply"(%arg7, %arg5) <{map = #map}> : (index, index) -> index
        %6 = "memref.load"(%arg6, %5, %arg4) <{nontemporal = false}> : (memref<1x4xi8>, index, index) -> i8
        %7 = "vector.insert"(%6, %arg8, %arg7) <{static_position = array<i64: -9223372036854775808>}> : (i8, vector<1xi8>, index) -> vector<1xi8>
        "scf.yield"(%7) : (vector<1xi8>) -> ()
      }) : (index, index, index, vector<1xi8>) -> vector<1xi8>
      "vector.yield"(%4) : (vector<1xi8>) -> ()
    }) : (vector<1xi1>) -> vector<1xi8>
    "func.return"(%2) : (vector<1xi8>) -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x6xi8>, i8, vector<4x6xi1>, vector<4x6xi8>) -> vector<6x4xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x6xi8>, %arg1: i8, %arg2: vector<4x6xi1>, %arg3: vector<4x6xi8>):
    %0 = "vector.mask"(%arg2) ({
      %1 = "vector.transpose"(%arg3) <{permutation = array<i64: 1, 0>}> : (vector<4x6xi8>) -> vector<6x4xi8>
      "vector.yield"(%1) : (vector<6x4xi8>) -> ()
    }) : (vector<4x6xi1>) -> vector<6x4xi8>
    "func.return"(%0) : (vector<6x4xi8>) -> ()
  }) : () -> ()
}) : () -> ()

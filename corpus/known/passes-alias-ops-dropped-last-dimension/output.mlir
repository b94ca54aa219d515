"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi8, strided<[1, 2]>>) -> vector<2xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x2xi8, strided<[1, 2]>>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "vector.load"(%arg0, %0, %0) <{nontemporal = false}> : (memref<2x2xi8, strided<[1, 2]>>, index, index) -> vector<2xi8>
    "func.return"(%1) : (vector<2xi8>) -> ()
  }) : () -> ()
}) : () -> ()

"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>, index) -> vector<3xi8>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4xi8>, %arg1: index):
    %0 = "arith.constant"() <{value = -1 : i8}> : () -> i8
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 4 : index}> : () -> index
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8>
    "memref.copy"(%arg0, %3) : (memref<4xi8>, memref<4xi8>) -> ()
    %4 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8>
    "memref.copy"(%3, %4) : (memref<4xi8>, memref<4xi8>) -> ()
    %5 = "arith.maxui"(%arg1, %2) : (index, index) -> index
    %6 = "arith.minui"(%5, %2) : (index, index) -> index
    %7 = "memref.realloc"(%4, %6) : (memref<4xi8>, index) -> memref<?xi8>
    %8 = "vector.load"(%3, %1) <{nontemporal = false}> : (memref<4xi8>, index) -> vector<3xi8>
    "memref.store"(%0, %7, %1) <{nontemporal = false}> : (i8, memref<?xi8>, index) -> ()
    "memref.dealloc"(%7) : (memref<?xi8>) -> ()
    "func.return"(%8) : (vector<3xi8>) -> ()
  }) : () -> ()
}) : () -> ()

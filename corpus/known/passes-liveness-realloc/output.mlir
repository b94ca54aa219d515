"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8>
    "memref.dealloc"(%1) : (memref<8xi8>) -> ()
    %1 = "memref.realloc"(%0) : (memref<4xi8>) -> memref<8xi8>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

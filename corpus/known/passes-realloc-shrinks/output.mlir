"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8>
    %1 = "arith.constant"() <{value = 4 : index}> : () -> index
    %2 = "arith.constant"() <{value = 2 : index}> : () -> index
    %3 = "arith.cmpi"(%1, %2) <{predicate = 6 : i64}> : (index, index) -> i1
    %4 = "scf.if"(%3) ({
      %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xi8>
      %7 = "memref.subview"(%6) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<2xi8>) -> memref<4xi8, strided<[1]>>
      "memref.copy"(%0, %7) : (memref<4xi8>, memref<4xi8, strided<[1]>>) -> ()
      "memref.dealloc"(%0) : (memref<4xi8>) -> ()
      "scf.yield"(%6) : (memref<2xi8>) -> ()
    }, {
      %5 = "memref.reinterpret_cast"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<4xi8>) -> memref<2xi8>
      "scf.yield"(%5) : (memref<2xi8>) -> ()
    }) : (i1) -> memref<2xi8>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

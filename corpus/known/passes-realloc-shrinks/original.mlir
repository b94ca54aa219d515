"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi32>) -> (i32, i32, i32), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "memref.load"(%arg0, %0) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
    %2 = "memref.cast"(%arg0) : (memref<4xi32>) -> memref<?xi32>
    %3 = "memref.cast"(%2) : (memref<?xi32>) -> memref<?xi32>
    %4 = "arith.constant"() <{value = 3 : index}> : () -> index
    %5 = "memref.load"(%3, %4) <{nontemporal = false}> : (memref<?xi32>, index) -> i32
    %6 = "memref.subview"(%3) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<?xi32>) -> memref<4xi32, strided<[1]>>
    %7 = "memref.subview"(%6) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (memref<4xi32, strided<[1]>>) -> memref<4xi32, strided<[1]>>
    %8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>
    "memref.copy"(%7, %8) : (memref<4xi32, strided<[1]>>, memref<4xi32>) -> ()
    %9 = "memref.realloc"(%8) : (memref<4xi32>) -> memref<2xi32>
    %10 = "memref.subview"(%9) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<2xi32>) -> memref<2xi32, strided<[1]>>
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "memref.load"(%10, %11) <{nontemporal = false}> : (memref<2xi32, strided<[1]>>, index) -> i32
    "memref.dealloc"(%9) : (memref<2xi32>) -> ()
    "func.return"(%1, %5, %12) : (i32, i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

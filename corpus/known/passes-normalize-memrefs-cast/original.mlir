#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (i8, i8, i8), sym_name = "f0"}> ({
  ^bb0(%arg0: index):
    %0 = "memref.get_global"() <{name = @g1}> : () -> memref<2x3xi8>
    %1 = "memref.transpose"(%0) <{permutation = #map}> : (memref<2x3xi8>) -> memref<3x2xi8, strided<[1, 3]>>
    %2 = "arith.constant"() <{value = 2 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "memref.load"(%1, %2, %3) <{nontemporal = false}> : (memref<3x2xi8, strided<[1, 3]>>, index, index) -> i8
    %5 = "memref.subview"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 3, 2>, static_strides = array<i64: 1, 1>}> : (memref<3x2xi8, strided<[1, 3]>>) -> memref<3x2xi8, strided<[1, 3]>>
    %6 = "memref.transpose"(%5) <{permutation = #map1}> : (memref<3x2xi8, strided<[1, 3]>>) -> memref<3x2xi8, strided<[1, 3]>>
    %7 = "memref.cast"(%1) : (memref<3x2xi8, strided<[1, 3]>>) -> memref<3x2xi8, strided<[1, 3]>>
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    %10 = "arith.maxui"(%arg0, %9) : (index, index) -> index
    %11 = "arith.minui"(%10, %9) : (index, index) -> index
    %12 = "memref.load"(%7, %8, %11) <{nontemporal = false}> : (memref<3x2xi8, strided<[1, 3]>>, index, index) -> i8
    %13 = "arith.constant"() <{value = 2 : index}> : () -> index
    %14 = "memref.subview"(%6, %13) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 1>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 1, 2>}> : (memref<3x2xi8, strided<[1, 3]>>, index) -> memref<?x1xi8, strided<[1, 6], offset: 3>>
    %15 = "arith.constant"() <{value = 1 : index}> : () -> index
    %16 = "arith.constant"() <{value = 0 : index}> : () -> index
    %17 = "arith.maxui"(%arg0, %16) : (index, index) -> index
    %18 = "arith.minui"(%17, %16) : (index, index) -> index
    %19 = "memref.load"(%14, %15, %18) <{nontemporal = false}> : (memref<?x1xi8, strided<[1, 6], offset: 3>>, index, index) -> i8
    "func.return"(%4, %12, %19) : (i8, i8, i8) -> ()
  }) : () -> ()
  "memref.global"() <{constant, initial_value = dense<[[0, 1, 2], [3, 4, 5]]> : tensor<2x3xi8>, sym_name = "g1", sym_visibility = "private", type = memref<2x3xi8>}> : () -> ()
}) : () -> ()

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1) -> (0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xi8>, i8, index, index, index, vector<1xi8>) -> (index, index, index, index, vector<3x1xi8>, i8, vector<2x4xi8>, vector<1xi8>), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<1xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "vector.transfer_read"(%arg0, %0, %1, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<4x4xi8>, index, index, i8) -> vector<2xi8>
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x4xi8>
    "memref.copy"(%arg0, %3) : (memref<4x4xi8>, memref<4x4xi8>) -> ()
    "vector.transfer_write"(%2, %3, %0, %1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<2xi8>, memref<4x4xi8>, index, index) -> ()
    %4:6 = "memref.extract_strided_metadata"(%3) : (memref<4x4xi8>) -> (memref<i8>, index, index, index, index, index)
    %5 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4x4xi8>
    "memref.copy"(%3, %5) : (memref<4x4xi8>, memref<4x4xi8>) -> ()
    "memref.copy"(%5, %arg0) : (memref<4x4xi8>, memref<4x4xi8>) -> ()
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.maxui"(%arg2, %6) : (index, index) -> index
    %8 = "arith.minui"(%7, %6) : (index, index) -> index
    %9 = "arith.constant"() <{value = 1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 4 : index}> : () -> index
    %11 = "arith.maxui"(%arg3, %10) : (index, index) -> index
    %12 = "arith.minui"(%11, %10) : (index, index) -> index
    %13 = "memref.subview"(%arg0, %12, %8, %9) <{operandSegmentSizes = array<i32: 1, 0, 1, 2>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 4, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, -9223372036854775808>}> : (memref<4x4xi8>, index, index, index) -> memref<4x?xi8, strided<[?, ?]>>
    %14 = "memref.expand_shape"(%arg0) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 4, 4, 1>}> : (memref<4x4xi8>) -> memref<4x4x1xi8>
    %15 = "arith.constant"() <{value = -1 : index}> : () -> index
    %16 = "arith.constant"() <{value = 4 : index}> : () -> index
    %17 = "arith.remui"(%15, %16) : (index, index) -> index
    %18 = "arith.constant"() <{value = 0 : index}> : () -> index
    %19 = "arith.constant"() <{value = 0 : index}> : () -> index
    %20 = "arith.constant"() <{value = dense<true> : vector<3x1xi1>}> : () -> vector<3x1xi1>
    %21 = "vector.transfer_read"(%14, %17, %18, %19, %arg1, %20) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 3, 1, 1>, permutation_map = #map1}> : (memref<4x4x1xi8>, index, index, index, i8, vector<3x1xi1>) -> vector<3x1xi8>
    %22 = "arith.constant"() <{value = 4 : index}> : () -> index
    %23 = "arith.remui"(%4#2, %22) : (index, index) -> index
    %24 = "arith.constant"() <{value = 1 : index}> : () -> index
    %25 = "memref.load"(%3, %23, %24) <{nontemporal = false}> : (memref<4x4xi8>, index, index) -> i8
    %26 = "arith.constant"() <{value = 10 : index}> : () -> index
    %27 = "arith.constant"() <{value = 4 : index}> : () -> index
    %28 = "arith.remui"(%26, %27) : (index, index) -> index
    %29 = "arith.constant"() <{value = 0 : index}> : () -> index
    %30 = "arith.constant"() <{value = 3 : index}> : () -> index
    %31 = "vector.create_mask"(%30) : (index) -> vector<4xi1>
    %32 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %33 = "vector.transfer_read"(%3, %28, %29, %32, %31) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map2}> : (memref<4x4xi8>, index, index, i8, vector<4xi1>) -> vector<2x4xi8>
    %34 = "arith.constant"() <{value = 4 : index}> : () -> index
    %35 = "arith.remui"(%arg3, %34) : (index, index) -> index
    %36 = "arith.constant"() <{value = 4 : index}> : () -> index
    %37 = "arith.remui"(%arg4, %36) : (index, index) -> index
    %38 = "arith.constant"() <{value = 0 : index}> : () -> index
    %39 = "arith.constant"() <{value = 0 : index}> : () -> index
    %40 = "vector.create_mask"(%39) : (index) -> vector<1xi1>
    %41 = "vector.maskedload"(%14, %35, %37, %38, %40, %arg5) : (memref<4x4x1xi8>, index, index, index, vector<1xi1>, vector<1xi8>) -> vector<1xi8>
    "func.return"(%4#1, %4#2, %4#4, %4#5, %21, %25, %33, %41) : (index, index, index, index, vector<3x1xi8>, i8, vector<2x4xi8>, vector<1xi8>) -> ()
  }) : () -> ()
}) : () -> ()

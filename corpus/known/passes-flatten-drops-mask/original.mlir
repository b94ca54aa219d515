#map = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x3xi32>, i32, vector<1xi1>, memref<2x3xi32>, index, index) -> (vector<4xi32>, index, index), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x3xi32>, %arg1: i32, %arg2: vector<1xi1>, %arg3: memref<2x3xi32>, %arg4: index, %arg5: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 1>}> : () -> vector<4xi1>
    %3 = "vector.mask"(%2) ({
      %24 = "vector.transfer_read"(%arg0, %0, %1, %arg1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<2x3xi32>, index, index, i32) -> vector<4xi32>
      "vector.yield"(%24) : (vector<4xi32>) -> ()
    }) : (vector<4xi1>) -> vector<4xi32>
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "arith.constant"() <{value = dense<1> : vector<1xi32>}> : () -> vector<1xi32>
    %7 = "math.absi"(%6) : (vector<1xi32>) -> vector<1xi32>
    "vector.transfer_write"(%7, %arg0, %4, %5, %arg2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = #map}> : (vector<1xi32>, memref<2x3xi32>, index, index, vector<1xi1>) -> ()
    %8 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2x3xi32>
    "memref.copy"(%arg0, %8) : (memref<2x3xi32>, memref<2x3xi32>) -> ()
    "memref.copy"(%8, %arg3) : (memref<2x3xi32>, memref<2x3xi32>) -> ()
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    "memref.store"(%arg1, %arg3, %9, %10) <{nontemporal = false}> : (i32, memref<2x3xi32>, index, index) -> ()
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "arith.maxui"(%arg4, %11) : (index, index) -> index
    %13 = "arith.minui"(%12, %11) : (index, index) -> index
    %14 = "arith.constant"() <{value = 1 : index}> : () -> index
    %15 = "arith.constant"() <{value = 2 : index}> : () -> index
    %16 = "arith.remui"(%arg4, %15) : (index, index) -> index
    %17 = "memref.subview"(%arg3, %13, %16, %14) <{operandSegmentSizes = array<i32: 1, 2, 1, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 2>, static_strides = array<i64: 2, 1>}> : (memref<2x3xi32>, index, index, index) -> memref<?x2xi32, strided<[6, 1], offset: ?>>
    %18 = "memref.cast"(%17) : (memref<?x2xi32, strided<[6, 1], offset: ?>>) -> memref<1x2xi32, strided<[6, 1], offset: ?>>
    %19 = "arith.constant"() <{value = 1 : index}> : () -> index
    %20 = "arith.maxui"(%arg5, %19) : (index, index) -> index
    %21 = "arith.minui"(%20, %19) : (index, index) -> index
    %22 = "memref.reinterpret_cast"(%arg3, %21) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2, 3>, static_strides = array<i64: 3, -9223372036854775808>}> : (memref<2x3xi32>, index) -> memref<2x3xi32, strided<[3, ?]>>
    %23:6 = "memref.extract_strided_metadata"(%22) : (memref<2x3xi32, strided<[3, ?]>>) -> (memref<i32>, index, index, index, index, index)
    "func.return"(%3, %23#3, %23#5) : (vector<4xi32>, index, index) -> ()
  }) : () -> ()
}) : () -> ()

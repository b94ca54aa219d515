#map = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi32>, index, i32, memref<2x2xi32>, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4xi32>, %arg1: index, %arg2: i32, %arg3: memref<2x2xi32>, %arg4: index):
    %0 = "memref.cast"(%arg0) : (memref<4xi32>) -> memref<?xi32>
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "memref.expand_shape"(%0, %1) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 2>}> : (memref<?xi32>, index) -> memref<?x2xi32>
    %3 = "arith.constant"() <{value = 2 : index}> : () -> index
    %4 = "arith.remui"(%arg1, %3) : (index, index) -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "vector.create_mask"(%6) : (index) -> vector<2xi1>
    %8 = "vector.mask"(%7) ({
      %21 = "vector.transfer_read"(%2, %4, %5, %arg2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<?x2xi32>, index, index, i32) -> vector<2xi32>
      "vector.yield"(%21) : (vector<2xi32>) -> ()
    }) : (vector<2xi1>) -> vector<2xi32>
    %9 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2x2xi32, strided<[2, 1]>>
    "memref.copy"(%arg3, %9) : (memref<2x2xi32>, memref<2x2xi32, strided<[2, 1]>>) -> ()
    "vector.transfer_write"(%8, %9, %4, %5, %7) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = #map}> : (vector<2xi32>, memref<2x2xi32, strided<[2, 1]>>, index, index, vector<2xi1>) -> ()
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "arith.constant"() <{value = 2 : index}> : () -> index
    %12 = "arith.remui"(%10, %11) : (index, index) -> index
    %13 = "arith.constant"() <{value = 1 : index}> : () -> index
    %14 = "arith.maxui"(%arg1, %13) : (index, index) -> index
    %15 = "arith.minui"(%14, %13) : (index, index) -> index
    %16 = "arith.constant"() <{value = 2 : index}> : () -> index
    %17 = "arith.remui"(%arg4, %16) : (index, index) -> index
    %18 = "memref.subview"(%9, %12, %17, %15) <{operandSegmentSizes = array<i32: 1, 2, 1, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 2, 1>}> : (memref<2x2xi32, strided<[2, 1]>>, index, index, index) -> memref<?x1xi32, strided<[4, 1], offset: ?>>
    %19 = "arith.constant"() <{value = 0 : index}> : () -> index
    %20 = "arith.constant"() <{value = 0 : index}> : () -> index
    "memref.store"(%arg2, %18, %19, %20) <{nontemporal = false}> : (i32, memref<?x1xi32, strided<[4, 1], offset: ?>>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

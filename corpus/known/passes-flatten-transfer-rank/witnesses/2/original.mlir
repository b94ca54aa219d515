#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<3x1xi32>, index, index, index) -> (vector<3x1xi32>, i32), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<3x1xi32>, %arg1: index, %arg2: index, %arg3: index):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = dense<-1> : vector<3x1x1xi32>}> : () -> vector<3x1x1xi32>
    %3 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "vector.transfer_read"(%arg0, %4, %4, %3) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<3x1xi32>, index, index, i32) -> vector<3x1xi32>
    %6 = "memref.expand_shape"(%arg0) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 3, 1, 1>}> : (memref<3x1xi32>) -> memref<3x1x1xi32>
    "vector.transfer_write"(%2, %6, %4, %4, %4) <{in_bounds = [true, true, true], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = #map1}> : (vector<3x1x1xi32>, memref<3x1x1xi32>, index, index, index) -> ()
    %7 = "arith.maxui"(%arg3, %1) : (index, index) -> index
    %8 = "arith.minui"(%7, %1) : (index, index) -> index
    %9 = "memref.subview"(%arg0, %4, %8, %1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 3, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 2>}> : (memref<3x1xi32>, index, index, index) -> memref<3x?xi32, strided<[?, 2], offset: ?>>
    %10 = "memref.load"(%9, %0, %4) <{nontemporal = false}> : (memref<3x?xi32, strided<[?, 2], offset: ?>>, index, index) -> i32
    "func.return"(%5, %10) : (vector<3x1xi32>, i32) -> ()
  }) : () -> ()
}) : () -> ()

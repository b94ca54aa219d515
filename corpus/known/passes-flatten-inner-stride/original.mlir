#map = affine_map<(d0, d1) -> (d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x6xi32>, vector<5xi32>, vector<2x1xi32>, vector<2xi32>) -> vector<2xi32>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4x6xi32>, %arg1: vector<5xi32>, %arg2: vector<2x1xi32>, %arg3: vector<2xi32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "math.ctlz"(%arg1) : (vector<5xi32>) -> vector<5xi32>
    %3 = "math.ctlz"(%2) : (vector<5xi32>) -> vector<5xi32>
    "vector.store"(%3, %arg0, %0, %1) <{nontemporal = false}> : (vector<5xi32>, memref<4x6xi32>, index, index) -> ()
    %4 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 4, 1>, static_strides = array<i64: 1, 1>}> : (memref<4x6xi32>) -> memref<4x1xi32, strided<[6, 1]>>
    %5 = "memref.cast"(%4) : (memref<4x1xi32, strided<[6, 1]>>) -> memref<?x?xi32, strided<[?, ?], offset: ?>>
    %6 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 4, 6>, static_strides = array<i64: 1, 1>}> : (memref<4x6xi32>) -> memref<4x6xi32, strided<[6, 1]>>
    %7 = "memref.subview"(%6) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 4, 2>, static_strides = array<i64: 1, 2>}> : (memref<4x6xi32, strided<[6, 1]>>) -> memref<4x2xi32, strided<[6, 2]>>
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    %10:2 = "vector.scan"(%arg2, %arg3) <{inclusive = true, kind = #vector.kind<minsi>, reduction_dim = 1 : i64}> : (vector<2x1xi32>, vector<2xi32>) -> (vector<2x1xi32>, vector<2xi32>)
    "vector.transfer_write"(%10#1, %7, %8, %9) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<2xi32>, memref<4x2xi32, strided<[6, 2]>>, index, index) -> ()
    "func.return"(%10#1) : (vector<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()

#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xf32>, memref<2xf32>, f32) -> (index, vector<2x2xf32>), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: f32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %2 = "vector.transfer_read"(%arg0, %0, %1) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (memref<2xf32>, index, f32) -> vector<3xf32>
    %3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf32, strided<[1]>>
    "memref.copy"(%arg1, %3) : (memref<2xf32>, memref<2xf32, strided<[1]>>) -> ()
    %4 = "arith.constant"() <{value = dense<true> : vector<3xi1>}> : () -> vector<3xi1>
    "vector.mask"(%4) ({
      "vector.transfer_write"(%2, %3, %0) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map}> : (vector<3xf32>, memref<2xf32, strided<[1]>>, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<3xi1>) -> ()
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 2>}> : () -> vector<2xi1>
    %7 = "arith.constant"() <{value = dense<[[0x7F800000, -1.000000e+00], [2.000000e+00, -87.0000076]]> : vector<2x2xf32>}> : () -> vector<2x2xf32>
    %8 = "arith.constant"() <{value = dense<3.40282347E+38> : vector<2xf32>}> : () -> vector<2xf32>
    %9:2 = "vector.scan"(%7, %8) <{inclusive = false, kind = #vector.kind<mul>, reduction_dim = 0 : i64}> : (vector<2x2xf32>, vector<2xf32>) -> (vector<2x2xf32>, vector<2xf32>)
    "vector.maskedstore"(%3, %5, %6, %9#1) : (memref<2xf32, strided<[1]>>, index, vector<2xi1>, vector<2xf32>) -> ()
    %10 = "memref.subview"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 1>, static_strides = array<i64: 2>}> : (memref<2xf32>) -> memref<f32, strided<[], offset: 1>>
    "memref.store"(%arg2, %10) <{nontemporal = false}> : (f32, memref<f32, strided<[], offset: 1>>) -> ()
    %11:2 = "memref.extract_strided_metadata"(%10) : (memref<f32, strided<[], offset: 1>>) -> (memref<f32>, index)
    "func.return"(%11#1, %9#0) : (index, vector<2x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()
